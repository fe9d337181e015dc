-- today: 2025-05-02
-- weight: 3
CREATE TABLE smt AS SELECT DATE '2024-09-01'+(i//8)::INT prod_date, 'SMT-'||(1+i%4) line, ['Day','Night'][1+i%8//4] shift, pick(i,'p',['Motor Controller','Smart Meter','LED Driver','Gateway','Sensor Hub']) board_family, pick(i,'l',['Mei Lin','Pavel Horak','Rosa Diaz','Anil Rao','Greta Voss']) shift_lead, num(i,'pl',8,14)*100 plan_qty, round(plan_qty*(.78+rnd(i,'b')*.28))::INT built_qty, num(i,'f',5,50+i%4*9) aoi_fail_qty, floor(aoi_fail_qty*(.6+rnd(i,'r')*.35))::INT rework_qty, aoi_fail_qty-rework_qty scrap_qty, round(100*(1-aoi_fail_qty/built_qty),2) fpy_pct, round(scrap_qty*num(board_family,'c',700,3200)/100,2) scrap_cost_eur, num(i,'c',0,4) changeovers, CASE WHEN rnd(i,'d')<.6 THEN num(i,'dm',5,110) ELSE 0 END downtime_min, CASE WHEN downtime_min>0 THEN pick(i,'dc',['Feeder jam','Material shortage','Stencil clean','Oven fault']) END downtime_cause, num(i,'o',3,6)*8 labour_hrs FROM range(0,1936) t(i);
--? How many boards did we build last month?
SELECT sum(built_qty) FROM smt WHERE month(prod_date)=4
--? scrap cost by line
SELECT sum(scrap_cost_eur) FROM smt GROUP BY line
--? Total downtime in March
SELECT sum(downtime_min) FROM smt WHERE month(prod_date)=3
SELECT sum(downtime_min)/60 FROM smt WHERE month(prod_date)=3
--? average first pass yield on nights
SELECT avg(fpy_pct) FROM smt WHERE shift='Night'
SELECT 1-sum(aoi_fail_qty)/sum(built_qty) FROM smt WHERE shift='Night'
--? Smart meters built this year
SELECT sum(built_qty) FROM smt WHERE board_family='Smart Meter' AND year(prod_date)=2025
--? how many changeovers on SMT-2 in February
SELECT sum(changeovers) FROM smt WHERE line='SMT-2' AND month(prod_date)=2
--? How many boards were reworked?
SELECT sum(rework_qty) FROM smt
--? labour hours by shift
SELECT sum(labour_hrs) FROM smt GROUP BY shift
--? Minutes lost to feeder jams
SELECT sum(downtime_min) FROM smt WHERE downtime_cause='Feeder jam'
--? What was the plan for April?
SELECT sum(plan_qty) FROM smt WHERE month(prod_date)=4
--? how many shifts had no downtime
SELECT count(*) FROM smt WHERE downtime_min=0
--? how many boards ended up in the bin?
SELECT sum(scrap_qty) FROM smt
--? Which line stands idle the most?
/*first*/ SELECT line FROM smt GROUP BY 1 ORDER BY sum(downtime_min) DESC
--? What's our scrap rate?
/*among*/ SELECT sum(scrap_qty)/sum(built_qty) FROM smt
--? built as a percent of plan by line
SELECT sum(built_qty)/sum(plan_qty) FROM smt GROUP BY line
--? Boards per labour hour
/*among*/ SELECT sum(built_qty)/sum(labour_hrs) FROM smt
--? what share of downtime is material shortage
/*among*/ SELECT sum(downtime_min) FILTER(downtime_cause='Material shortage')/sum(downtime_min) FROM smt
--? Scrap cost trend by month
SELECT sum(scrap_cost_eur) FROM smt GROUP BY month(prod_date)
--? day vs night output
/*among*/ SELECT sum(built_qty) FROM smt GROUP BY shift
--? Did AOI failures go down from March to April?
/*among*/ SELECT sum(aoi_fail_qty) FROM smt WHERE month(prod_date) IN (3,4) GROUP BY month(prod_date)
--? planned vs built for gateways
/*among*/ SELECT sum(plan_qty),sum(built_qty) FROM smt WHERE board_family='Gateway'
--? Which line has the worst yield?
/*first*/ SELECT line FROM smt GROUP BY 1 ORDER BY avg(fpy_pct)
--? top 3 board families by scrap cost
SELECT board_family FROM smt GROUP BY 1 ORDER BY sum(scrap_cost_eur) DESC LIMIT 3
--? Which shift lead built the most last month?
/*first*/ SELECT shift_lead FROM smt WHERE month(prod_date)=4 GROUP BY 1 ORDER BY sum(built_qty) DESC
--? what day did we build the most boards
/*first*/ SELECT prod_date FROM smt GROUP BY 1 ORDER BY sum(built_qty) DESC
--? How many boards did we build last month? >> and how many were scrapped?
SELECT sum(scrap_qty) FROM smt WHERE month(prod_date)=4
--? scrap cost by line >> what's the total
SELECT sum(scrap_cost_eur) FROM smt
--? Minutes lost to feeder jams >> on SMT-3 only
SELECT sum(downtime_min) FROM smt WHERE downtime_cause='Feeder jam' AND line='SMT-3'
--? How many boards did customers return?
--? solder paste used per line
