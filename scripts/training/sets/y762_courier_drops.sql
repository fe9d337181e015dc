-- today: 2024-07-02
-- weight: 3
CREATE TABLE completed_tasks AS SELECT substr(md5(i::VARCHAR),1,8) AS short_id, TIMESTAMP '2024-01-01 09:00:00'+to_days((i*182//2900)::INT)+to_hours(num(i,'h',0,8)) AS complete_after, complete_after+to_hours(2) AS complete_before, pick(i,'w',['Andre Lewis','Bianca Costa','Chen Wu','Dev Shah','Erin Fox','Farid Aziz','Gina Park','Hugo Diaz']) AS worker_name, pick(i,'t',['Downtown','Eastbay','Peninsula']) AS team_name, pick(worker_name,'v',['VAN','CAR','BICYCLE']) AS vehicle_type, pick(i,'m',['Green Grocer','Bloom Florist','City Pharmacy','Pet Pantry','Wine Cellar']) AS merchant, pick(i,'sl',['same_day','next_day','express']) AS service_level, 94100+num(i,'z',2,24) AS destination_zip, num(i,'l',-115,num(worker_name,'lt',10,45)) AS minutes_vs_window, complete_before+to_minutes(minutes_vs_window) AS completion_time, rnd(i,'s')<.93 AS did_succeed, CASE WHEN NOT did_succeed THEN pick(i,'f',['RECIPIENT_UNAVAILABLE','WRONG_ADDRESS','NO_ACCESS','DAMAGED']) END AS failure_reason, minutes_vs_window>0 AS is_delayed, round(.5+rnd(i,'d')*9,2) AS distance_mi, num(i,'st',2,14) AS service_time_min, num(i,'q',1,5) AS quantity, round(5+distance_mi*.9+(service_level='express')::INT*6,2) AS delivery_fee, CASE WHEN did_succeed AND rnd(i,'tp')<.45 THEN num(i,'ti',1,9) ELSE 0 END AS tip_amount, CASE WHEN did_succeed AND rnd(i,'r')<.35 THEN pick(i,'rr',[5,5,4,3,2,1]) END AS recipient_rating, CASE WHEN did_succeed THEN pick(i,'n',[NULL,'left with front desk','handed to customer']) END AS completion_notes FROM range(2900) t(i);
--? How many deliveries did we do last month?
SELECT count(*) FROM completed_tasks WHERE month(completion_time)=6
SELECT count(*) FROM completed_tasks WHERE month(completion_time)=6 AND did_succeed
--? failed deliveries by reason
SELECT count(*) FROM completed_tasks WHERE NOT did_succeed GROUP BY failure_reason
--? total delivery fees in May
SELECT sum(delivery_fee) FROM completed_tasks WHERE month(completion_time)=5
SELECT sum(delivery_fee) FROM completed_tasks WHERE month(completion_time)=5 AND did_succeed
--? average rating by driver
SELECT avg(recipient_rating) FROM completed_tasks GROUP BY worker_name
--? How much did Bianca get in tips?
SELECT sum(tip_amount) FROM completed_tasks WHERE worker_name='Bianca Costa'
--? miles covered by the Eastbay team in April
SELECT sum(distance_mi) FROM completed_tasks WHERE team_name='Eastbay' AND month(completion_time)=4
--? express orders for City Pharmacy
SELECT count(*) FROM completed_tasks WHERE merchant='City Pharmacy' AND service_level='express'
--? how many late deliveries in June
SELECT count(*) FROM completed_tasks WHERE is_delayed AND month(completion_time)=6
SELECT count(*) FROM completed_tasks WHERE is_delayed AND month(completion_time)=6 AND did_succeed
--? How often was nobody home?
SELECT count(*) FROM completed_tasks WHERE failure_reason='RECIPIENT_UNAVAILABLE'
/*among*/ SELECT count(*) FILTER (failure_reason='RECIPIENT_UNAVAILABLE')/count(*) FROM completed_tasks
--? how long do couriers spend at the door
SELECT avg(service_time_min) FROM completed_tasks
--? Which shop brings us the most money?
/*first*/ SELECT merchant FROM completed_tasks GROUP BY merchant ORDER BY sum(delivery_fee) DESC
--? how many parcels did we carry in March
SELECT sum(quantity) FROM completed_tasks WHERE month(completion_time)=3
SELECT sum(quantity) FROM completed_tasks WHERE month(completion_time)=3 AND did_succeed
--? What's our on-time rate?
/*among*/ SELECT avg((NOT is_delayed)::INT) FROM completed_tasks
/*among*/ SELECT avg((NOT is_delayed)::INT) FROM completed_tasks WHERE did_succeed
/*among*/ SELECT avg((NOT is_delayed AND did_succeed)::INT) FROM completed_tasks
--? failure rate by team
SELECT avg((NOT did_succeed)::INT) FROM completed_tasks GROUP BY team_name
--? fees per mile
/*among*/ SELECT sum(delivery_fee)/sum(distance_mi) FROM completed_tasks
--? fee revenue month by month
SELECT sum(delivery_fee) FROM completed_tasks GROUP BY month(completion_time)
SELECT sum(delivery_fee) FROM completed_tasks WHERE did_succeed GROUP BY month(completion_time)
--? Is express late more often than same day?
/*among*/ SELECT (SELECT avg(is_delayed::INT) FROM completed_tasks WHERE service_level='express'), (SELECT avg(is_delayed::INT) FROM completed_tasks WHERE service_level='same_day')
/*among*/ SELECT (SELECT avg(is_delayed::INT) FROM completed_tasks WHERE service_level='express')-(SELECT avg(is_delayed::INT) FROM completed_tasks WHERE service_level='same_day')
--? tips Q2 vs Q1
/*among*/ SELECT (SELECT sum(tip_amount) FROM completed_tasks WHERE month(completion_time)>3), (SELECT sum(tip_amount) FROM completed_tasks WHERE month(completion_time)<=3)
/*among*/ SELECT (SELECT sum(tip_amount) FROM completed_tasks WHERE month(completion_time)>3)-(SELECT sum(tip_amount) FROM completed_tasks WHERE month(completion_time)<=3)
/*among*/ SELECT (SELECT sum(tip_amount) FROM completed_tasks WHERE month(completion_time)>3)/(SELECT sum(tip_amount) FROM completed_tasks WHERE month(completion_time)<=3)-1
--? Which driver is late the most?
/*first*/ SELECT worker_name FROM completed_tasks GROUP BY worker_name ORDER BY sum(is_delayed::INT) DESC
/*first*/ SELECT worker_name FROM completed_tasks GROUP BY worker_name ORDER BY avg(is_delayed::INT) DESC
--? top 3 zip codes by fees
SELECT destination_zip FROM completed_tasks GROUP BY destination_zip ORDER BY sum(delivery_fee) DESC LIMIT 3
--? how many late deliveries in June >> and May?
SELECT count(*) FROM completed_tasks WHERE is_delayed AND month(completion_time)=5
SELECT count(*) FROM completed_tasks WHERE is_delayed AND month(completion_time)=5 AND did_succeed
--? failed deliveries by reason >> for Wine Cellar
SELECT count(*) FROM completed_tasks WHERE NOT did_succeed AND merchant='Wine Cellar' GROUP BY failure_reason
--? How much did Bianca get in tips? >> by month
SELECT sum(tip_amount) FROM completed_tasks WHERE worker_name='Bianca Costa' GROUP BY month(completion_time)
--? What did we pay in driver wages in June?
--? how many deliveries last December
