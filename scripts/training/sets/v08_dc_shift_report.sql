-- today: 2025-03-04
CREATE TABLE dc_shift_kpis AS SELECT d shift_date,strftime(d,'%a') dow,s site,sh shift,pick(k,'su',['R. Mason','T. Osei','L. Kowalski','J. Singh','M. Duffy']) supervisor,num(k,'h',14,26)+(s='Daventry')::INT*10 perm_heads,num(k,'a',0,9) agency_heads,(perm_heads+agency_heads)*7.5 labour_hrs,num(k,'ot',0,18) ot_hrs,round(labour_hrs*num(k,'u',62,90)*CASE sh WHEN 'Night' THEN .9 ELSE 1 END)::INT units_picked,units_picked//3 lines_picked,lines_picked//num(k,'o',3,5) orders_shipped,num(k,'l',0,48) orders_missed_cutoff,num(k,'e',0,32) pick_errors,num(k,'p',60,240) pallets_in,num(k,'ds',50,260) dock_to_stock_mins,(rnd(k,'i')<.03)::INT safety_incidents,round(labour_hrs*14.2+ot_hrs*8+agency_heads*22,2) labour_cost_gbp,CASE WHEN rnd(k,'n')<.07 THEN pick(k,'nn',['WMS slow after update','Late trunker','Conveyor jam zone 2']) END handover_notes FROM (SELECT DATE '2024-01-01'+i::INT d,s,sh,i||s||sh k FROM range(425) t(i),unnest(['Daventry','Wakefield','Bristol']) a(s),unnest(['Day','Night']) b(sh)) ORDER BY 1,3,4;
CREATE VIEW _w AS SELECT *,shift_date d,year(shift_date) y FROM dc_shift_kpis;
--? How many orders did we ship last month?
SELECT sum(orders_shipped) FROM _w WHERE d>='2025-02-01'
--? units picked by site in 2024
SELECT sum(units_picked) FROM _w WHERE y=2024 GROUP BY site
--? Labour cost at Bristol this year
SELECT sum(labour_cost_gbp) FROM _w WHERE y=2025 AND site='Bristol'
--? average dock to stock time
SELECT avg(dock_to_stock_mins) FROM _w
--? overtime hours December
SELECT sum(ot_hrs) FROM _w WHERE month(d)=12
--? pick errors on nights at Wakefield
SELECT sum(pick_errors) FROM _w WHERE shift='Night' AND site='Wakefield'
--? Safety incidents by site
SELECT sum(safety_incidents) FROM _w GROUP BY site
--? how many temps do we usually have on?
SELECT avg(agency_heads) FROM _w
SELECT median(agency_heads) FROM _w
--? How many went out late last month?
SELECT sum(orders_missed_cutoff) FROM _w WHERE d>='2025-02-01'
--? which warehouse makes the most mistakes
/*first*/ SELECT site FROM _w GROUP BY 1 ORDER BY sum(pick_errors) DESC
/*first*/ SELECT site FROM _w GROUP BY 1 ORDER BY sum(pick_errors)/sum(lines_picked) DESC
--? what was the wage bill for January 2025
SELECT sum(labour_cost_gbp) FROM _w WHERE y=2025 AND month(d)=1
--? inbound volume this year
SELECT sum(pallets_in) FROM _w WHERE y=2025
--? units per labour hour by shift
SELECT sum(units_picked)/sum(labour_hrs) FROM _w GROUP BY shift
SELECT avg(units_picked/labour_hrs) FROM _w GROUP BY shift
--? What's our labour cost per order?
SELECT sum(labour_cost_gbp)/sum(orders_shipped) FROM _w
--? What percent of orders missed cutoff?
/*among*/ SELECT sum(orders_missed_cutoff)/sum(orders_shipped) FROM _w
--? Daventry orders by month in 2024
SELECT sum(orders_shipped) FROM _w WHERE y=2024 AND site='Daventry' GROUP BY month(d)
--? Do days pick more units than nights?
/*among*/ SELECT sum(units_picked) FROM _w GROUP BY shift
/*among*/ SELECT avg(units_picked) FROM _w GROUP BY shift
--? change in labour cost from Q3 to Q4 2024
/*among*/ SELECT sum(labour_cost_gbp) FROM _w WHERE quarter(d)>2 GROUP BY quarter(d)
/*among*/ SELECT sum(labour_cost_gbp) FILTER(quarter(d)=4)-sum(labour_cost_gbp) FILTER(quarter(d)=3) FROM _w
/*among*/ SELECT sum(labour_cost_gbp) FILTER(quarter(d)=4)/sum(labour_cost_gbp) FILTER(quarter(d)=3)-1 FROM _w
--? On which date did we ship the most orders?
/*first*/ SELECT d FROM _w GROUP BY 1 ORDER BY sum(orders_shipped) DESC
--? top 3 supervisors by overtime
SELECT supervisor,sum(ot_hrs) FROM _w GROUP BY 1 ORDER BY 2 DESC LIMIT 3
--? How many orders did we ship last month? >> the month before?
SELECT sum(orders_shipped) FROM _w WHERE y=2025 AND month(d)=1
--? units picked by site in 2024 >> total
SELECT sum(units_picked) FROM _w WHERE y=2024
--? average dock to stock time >> for each site
SELECT avg(dock_to_stock_mins) FROM _w GROUP BY site
--? Who is our fastest picker?
--? how many returns came back in January
