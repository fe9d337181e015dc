-- today: 2025-03-04
CREATE TABLE heat_log AS SELECT 'H'||(24000+i) heat_no, DATE '2024-01-02'+(i*423//2000)::INT pour_date, pick(i,'s',['Days','Afternoons','Nights']) shift, pick(i,'f',['F1','F2','F3']) furnace, pick(i,'g',['Grey Iron','Ductile Iron','Carbon Steel','Stainless']) alloy, pick(i,'o',['Kowalski','Brennan','Diaz','Tran','Mbeki']) melter, pick(i,'c',['Hydra Pumps','AgriMax','Railtec','Valvco','Stock']) customer, num(i,'k',1800,4200) charge_kg, round(charge_kg*(0.93+rnd(i,'p')*0.05)) poured_kg, CASE WHEN rnd(i,'z')<0.35 THEN 0 ELSE round(poured_kg*rnd(i,'sc')*CASE shift WHEN 'Nights' THEN 0.14 ELSE 0.09 END) END scrap_kg, poured_kg-scrap_kg good_kg, CASE WHEN scrap_kg>0 THEN pick(i,'de',['Porosity','Shrinkage','Sand inclusion','Misrun','Cracks']) END main_defect, num(i,'t',1420,1500)+CASE WHEN alloy LIKE '%Iron' THEN 0 ELSE 130 END tap_temp_c, num(i,'m',55,105) melt_min, CASE WHEN rnd(i,'dl')<0.18 THEN num(i,'dm',10,140) ELSE 0 END delay_min, CASE WHEN delay_min>0 THEN pick(i,'dr',['Waiting for moulds','Crane fault','Lining repair','Power trip']) END delay_reason, round(charge_kg*(0.55+rnd(i,'e')*0.1+CASE furnace WHEN 'F3' THEN 0.07 ELSE 0 END)) kwh, CASE WHEN rnd(i,'ch')<0.07 THEN 'FAIL' ELSE 'PASS' END chem_result, round(charge_kg*CASE alloy WHEN 'Stainless' THEN 2.4 ELSE 0.5+rnd(i,'mc')*0.15 END,2) metal_cost_eur FROM range(1,2001) t(i);
--? How many heats last month?
SELECT count(*) FROM heat_log WHERE pour_date>='2025-02-01'
--? scrap kg by alloy
SELECT sum(scrap_kg) FROM heat_log GROUP BY alloy
--? Average tap temperature for stainless
SELECT avg(tap_temp_c) FROM heat_log WHERE alloy='Stainless'
--? total metal cost in 2024
SELECT sum(metal_cost_eur) FROM heat_log WHERE year(pour_date)=2024
--? How much did we pour for Railtec this year?
SELECT sum(poured_kg) FROM heat_log WHERE customer='Railtec' AND year(pour_date)=2025
--? delay minutes by reason
SELECT sum(delay_min) FROM heat_log WHERE delay_min>0 GROUP BY delay_reason
SELECT sum(delay_min) FROM heat_log GROUP BY delay_reason
--? avg melt time on F2 in November
SELECT avg(melt_min) FROM heat_log WHERE furnace='F2' AND month(pour_date)=11
--? How much electricity did we use in December?
SELECT sum(kwh) FROM heat_log WHERE month(pour_date)=12
--? what holds us up the most?
/*first*/ SELECT delay_reason FROM heat_log WHERE delay_min>0 GROUP BY 1 ORDER BY sum(delay_min) DESC
--? how many batches came back out of spec from the lab
SELECT count(*) FROM heat_log WHERE chem_result='FAIL'
--? How much did we have to bin this year?
SELECT sum(scrap_kg) FROM heat_log WHERE year(pour_date)=2025
--? saleable output on the graveyard shift
SELECT sum(good_kg) FROM heat_log WHERE shift='Nights'
--? What's our scrap rate?
/*among*/ SELECT sum(scrap_kg)/sum(poured_kg) FROM heat_log
/*among*/ SELECT avg(scrap_kg/poured_kg) FROM heat_log
/*among*/ SELECT sum(scrap_kg)/sum(charge_kg) FROM heat_log
--? kwh per kg poured by furnace
SELECT sum(kwh)/sum(poured_kg) FROM heat_log GROUP BY furnace
SELECT avg(kwh/poured_kg) FROM heat_log GROUP BY furnace
--? What percent of heats had a delay?
/*among*/ SELECT avg((delay_min>0)::INT) FROM heat_log
--? good kg month by month
SELECT sum(good_kg) FROM heat_log GROUP BY date_trunc('month',pour_date)
--? Average scrap per heat, nights vs days
/*among*/ SELECT avg(scrap_kg) FROM heat_log WHERE shift<>'Afternoons' GROUP BY shift
--? did we pour more this January than last January
/*among*/ SELECT sum(poured_kg) FROM heat_log WHERE month(pour_date)=1 GROUP BY year(pour_date)
--? Which defect causes the most scrap?
/*first*/ SELECT main_defect FROM heat_log GROUP BY 1 ORDER BY sum(scrap_kg) DESC
--? top 3 melters by kg poured
SELECT melter FROM heat_log GROUP BY 1 ORDER BY sum(poured_kg) DESC LIMIT 3
--? How many heats last month? >> per furnace
SELECT count(*) FROM heat_log WHERE pour_date>='2025-02-01' GROUP BY furnace
--? total metal cost in 2024 >> excluding stainless
SELECT sum(metal_cost_eur) FROM heat_log WHERE year(pour_date)=2024 AND alloy<>'Stainless'
--? How much did we pour for Railtec this year? >> and last year?
SELECT sum(poured_kg) FROM heat_log WHERE customer='Railtec' AND year(pour_date)=2024
--? revenue from Hydra Pumps
--? How many burn injuries did we have on nights?
