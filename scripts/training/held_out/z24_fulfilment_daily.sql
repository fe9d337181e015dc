-- today: 2025-09-02
CREATE TABLE fulfilment AS SELECT DATE '2024-07-01'+(i//6)::INT work_date, ['Reno','Dallas','Columbus'][i%3+1] warehouse, ['Day','Night'][(i//3)%2+1] shift, num(i,'s',18,30)+[0,8,4][i%3+1] staff_scheduled, num(i,'a',0,4) staff_absent, round(rnd(i,'o')**2*30,1) overtime_hrs, (staff_scheduled-staff_absent)*8+overtime_hrs labor_hrs, round(labor_hrs*(5+rnd(i,'r')*2+if(shift='Day',0.6,0)))::INT orders_shipped, round(orders_shipped*(2.4+rnd(i,'u')))::INT units_picked, round(orders_shipped*rnd(i,'l')*[0.05,0.08,0.04][i%3+1])::INT orders_late, num(i,'m',0,22) mispicks, num(i,'p',20,140) pallets_received, num(i,'g',0,12) damaged_units, (rnd(i,'x')<0.03)::INT safety_incidents, round(labor_hrs*21.5+overtime_hrs*10.75,2) labor_cost_usd FROM range(2562) t(i);
--? Orders shipped last month
SELECT sum(orders_shipped) FROM fulfilment WHERE work_date>='2025-08-01'
--? overtime by warehouse
SELECT sum(overtime_hrs) FROM fulfilment GROUP BY warehouse
--? How many pallets did Dallas receive in June?
SELECT sum(pallets_received) FROM fulfilment WHERE warehouse='Dallas' AND month(work_date)=6
--? safety incidents this year
SELECT sum(safety_incidents) FROM fulfilment WHERE year(work_date)=2025
--? Average units picked on a night shift
SELECT avg(units_picked) FROM fulfilment WHERE shift='Night'
--? labor cost for Reno in 2024
SELECT sum(labor_cost_usd) FROM fulfilment WHERE warehouse='Reno' AND year(work_date)=2024
--? Damaged units by shift
SELECT sum(damaged_units) FROM fulfilment GROUP BY shift
--? What was the wage bill last month?
SELECT sum(labor_cost_usd) FROM fulfilment WHERE work_date>='2025-08-01'
--? which site has the most no-shows
/*first*/ SELECT warehouse FROM fulfilment GROUP BY 1 ORDER BY sum(staff_absent) DESC
--? How often did we grab the wrong item in May?
SELECT sum(mispicks) FROM fulfilment WHERE month(work_date)=5
--? what's our UPH
SELECT sum(units_picked)/sum(labor_hrs) FROM fulfilment
--? Where do people get hurt most?
/*first*/ SELECT warehouse FROM fulfilment GROUP BY 1 ORDER BY sum(safety_incidents) DESC
--? What percent of orders ship late?
/*among*/ SELECT sum(orders_late)/sum(orders_shipped) FROM fulfilment
--? labor cost per order by warehouse
SELECT sum(labor_cost_usd)/sum(orders_shipped) FROM fulfilment GROUP BY warehouse
--? Absence rate on nights
/*among*/ SELECT sum(staff_absent)/sum(staff_scheduled) FROM fulfilment WHERE shift='Night'
--? late orders by month this year
SELECT sum(orders_late) FROM fulfilment WHERE year(work_date)=2025 GROUP BY month(work_date)
--? Day vs night orders shipped
/*among*/ SELECT sum(orders_shipped) FROM fulfilment GROUP BY shift
--? Was overtime higher in Q2 than Q1?
/*among*/ SELECT sum(overtime_hrs) FROM fulfilment WHERE quarter(work_date)<=2 GROUP BY quarter(work_date)
--? Which day did we ship the most orders?
/*first*/ SELECT work_date FROM fulfilment GROUP BY 1 ORDER BY sum(orders_shipped) DESC
--? warehouse with the fewest late orders
/*first*/ SELECT warehouse FROM fulfilment GROUP BY 1 ORDER BY sum(orders_late)
--? Orders shipped last month >> per warehouse
SELECT sum(orders_shipped) FROM fulfilment WHERE work_date>='2025-08-01' GROUP BY warehouse
--? How many pallets did Dallas receive in June? >> Columbus?
SELECT sum(pallets_received) FROM fulfilment WHERE warehouse='Columbus' AND month(work_date)=6
--? overtime by warehouse >> and in total?
SELECT sum(overtime_hrs) FROM fulfilment
--? Who is our fastest picker?
--? orders shipped by carrier
