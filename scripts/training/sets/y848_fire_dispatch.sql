-- today: 2025-07-03
-- weight: 3
CREATE TABLE calls_for_service AS SELECT c_x0 AS "inci_no", c_D AS "alarm_date", c_T AS "inci_type_desc", c_S AS "first_due_station", c_H AS "shift", c_R AS "resp_time_min", c_U AS "apparatus_cnt", c_L AS "prop_loss", c_I AS "civ_inj", c_M AS "mutual_aid" FROM (SELECT 230000+i AS c_x0, DATE '2023-01-01'+num(i,'cc14_fire_dispatch1calls_for_service',0,911)::INT AS c_D, pick(i,'cc14_fire_dispatch2calls_for_service',['EMS call', 'False alarm', 'Building fire', 'Vehicle fire', 'Gas leak']) AS c_T, pick(i,'cc14_fire_dispatch3calls_for_service',['Central', 'Airport', 'Hillside', 'Marina']) AS c_S, pick(i,'cc14_fire_dispatch4calls_for_service',['A', 'B', 'C']) AS c_H, round(2+rnd(i,'cc14_fire_dispatch5calls_for_service')*9,1) AS c_R, num(i,'cc14_fire_dispatch6calls_for_service',1,5) AS c_U, if(c_T like '%fire',round(rnd(i,'cc14_fire_dispatch7calls_for_service')*90000),0) AS c_L, (c_T like '%fire' and rnd(i,'cc14_fire_dispatch8calls_for_service')<.15)::INT AS c_I, pick(i,'cc14_fire_dispatch9calls_for_service',['None', 'None', 'Given', 'Received']) AS c_M FROM range(2000) t(i));
--? calls last month
SELECT count(*) FROM calls_for_service WHERE "alarm_date">='2025-06-01'
--? calls last month >> by station
SELECT count(*) FROM calls_for_service WHERE "alarm_date">='2025-06-01' GROUP BY "first_due_station"
--? average response time this year
SELECT avg("resp_time_min") FROM calls_for_service WHERE year("alarm_date")=2025
--? average response time this year >> only Marina
SELECT avg("resp_time_min") FROM calls_for_service WHERE year("alarm_date")=2025 AND "first_due_station" IN ('Marina')
--? building fires in 2024
SELECT count(*) FROM calls_for_service WHERE "inci_type_desc" IN ('Building fire') AND year("alarm_date")=2024
--? building fires in 2024 >> and gas leaks?
SELECT count(*) FROM calls_for_service WHERE "inci_type_desc" IN ('Gas leak') AND year("alarm_date")=2024
--? property loss by station
SELECT sum("prop_loss") FROM calls_for_service GROUP BY "first_due_station"
--? civilian injuries last year
SELECT sum("civ_inj") FROM calls_for_service WHERE year("alarm_date")=2024
--? calls by shift
SELECT count(*) FROM calls_for_service GROUP BY "shift"
--? false alarms in March
SELECT count(*) FROM calls_for_service WHERE "inci_type_desc" IN ('False alarm') AND year("alarm_date")=2025 AND month("alarm_date")=3
--? How many times did we receive mutual aid?
SELECT count(*) FROM calls_for_service WHERE "mutual_aid" IN ('Received')
--? How fast do we get there?
SELECT avg("resp_time_min") FROM calls_for_service
--? How many medical runs this year?
SELECT count(*) FROM calls_for_service WHERE "inci_type_desc" IN ('EMS call') AND year("alarm_date")=2025
--? How much damage did car fires do?
SELECT sum("prop_loss") FROM calls_for_service WHERE "inci_type_desc" IN ('Vehicle fire')
--? Which firehouse is busiest?
/*first*/ SELECT "first_due_station" FROM calls_for_service GROUP BY "first_due_station" ORDER BY count(*) DESC
--? false alarm rate
/*among*/ SELECT avg(CASE WHEN "inci_type_desc" IN ('False alarm') THEN 1 ELSE 0 END) FROM calls_for_service
--? share of calls reached in under 6 minutes
/*among*/ SELECT avg(CASE WHEN "resp_time_min"<6 THEN 1 ELSE 0 END) FROM calls_for_service
--? What percent of losses come from building fires?
/*among*/ SELECT sum("prop_loss") FILTER (WHERE "inci_type_desc" IN ('Building fire'))/sum("prop_loss") FROM calls_for_service
--? monthly calls in 2025
SELECT count(*) FROM calls_for_service WHERE year("alarm_date")=2025 GROUP BY date_trunc('month',"alarm_date")
--? Is Central faster than Hillside?
/*among*/ SELECT avg("resp_time_min") FROM calls_for_service WHERE "first_due_station" IN ('Central','Hillside') GROUP BY "first_due_station"
--? property loss 2023 vs 2024
/*among*/ SELECT sum("prop_loss") FROM calls_for_service WHERE year("alarm_date") IN (2023,2024) GROUP BY year("alarm_date")
--? slowest shift
/*first*/ SELECT "shift" FROM calls_for_service GROUP BY "shift" ORDER BY avg("resp_time_min") DESC
--? top 3 call types
SELECT "inci_type_desc" FROM calls_for_service GROUP BY "inci_type_desc" ORDER BY count(*) DESC LIMIT 3
--? How many fires were arson?
--? firefighter overtime last month
