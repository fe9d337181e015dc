-- today: 2025-04-07
-- weight: 3
CREATE TABLE film_permits AS SELECT 'FP-'||(5100+i) AS permit_number, DATE '2023-01-01'+num(i,'d',0,820)::INT AS shoot_start, pick(i,'c',['Bluebird Pictures','Northlight Media','Redwood Studios','Tin Can Films','Halo Creative','Oxbow TV','Lantern Works']) AS production_company, pick(i,'t',['Commercial','TV Series','Feature','Documentary','Student','Music Video']) AS production_type, pick(i,'n',['Downtown','Waterfront','Chinatown','Arts District','Hillcrest','Midtown']) AS neighborhood, pick(i,'s',['Issued','Issued','Issued','Issued','Withdrawn','Denied']) AS permit_status, num(i,'sd',1,8) AS shoot_days, num(i,'cr',4,120) AS crew_size, rnd(i,'sc')<.3 AS street_closure, rnd(i,'dr')<.14 AS drone_use, CASE WHEN permit_status='Issued' AND production_type<>'Student' THEN shoot_days*num(i,'f',150,450) ELSE 0 END AS permit_fee, CASE WHEN permit_status='Issued' THEN shoot_days*crew_size*num(i,'ls',200,600) END AS est_local_spend, num(i,'pd',1,21) AS processing_days, CASE WHEN permit_status='Issued' THEN pick(i,'co',[0,0,0,1,2,5]) ELSE 0 END AS resident_complaints FROM range(1500) t(i);
--? How many permits were issued in 2024?
SELECT count(*) FROM film_permits WHERE year(shoot_start)=2024 AND permit_status='Issued'
--? How many permits were issued in 2024? >> by production type
SELECT count(*) FROM film_permits WHERE year(shoot_start)=2024 AND permit_status='Issued' GROUP BY production_type
--? Permit fees last month
SELECT sum(permit_fee) FROM film_permits WHERE (year(shoot_start)=2025 AND month(shoot_start)=03)
--? Permit fees last month >> same month last year
SELECT sum(permit_fee) FROM film_permits WHERE (year(shoot_start)=2024 AND month(shoot_start)=03)
--? Average crew size for features
SELECT avg(crew_size) FROM film_permits WHERE production_type='Feature'
SELECT avg(crew_size) FROM film_permits WHERE production_type='Feature' AND permit_status='Issued'
--? Average crew size for features >> and commercials?
SELECT avg(crew_size) FROM film_permits WHERE production_type='Commercial'
SELECT avg(crew_size) FROM film_permits WHERE production_type='Commercial' AND permit_status='Issued'
--? complaints by neighborhood this year
SELECT sum(resident_complaints) FROM film_permits WHERE year(shoot_start)=2025 GROUP BY neighborhood
--? Local spend from Oxbow TV
SELECT sum(est_local_spend) FROM film_permits WHERE production_company='Oxbow TV'
--? How many were denied in Chinatown?
SELECT count(*) FROM film_permits WHERE permit_status='Denied' AND neighborhood='Chinatown'
--? How many were denied in Chinatown? >> and citywide?
SELECT count(*) FROM film_permits WHERE permit_status='Denied'
--? shoot days in February
SELECT sum(shoot_days) FROM film_permits WHERE (year(shoot_start)=2025 AND month(shoot_start)=02)
SELECT sum(shoot_days) FROM film_permits WHERE (year(shoot_start)=2025 AND month(shoot_start)=02) AND permit_status='Issued'
--? permits by status
SELECT count(*) FROM film_permits GROUP BY permit_status
--? What's our turnaround on applications?
SELECT avg(processing_days) FROM film_permits
--? how many shoots blocked off a road last year
SELECT count(*) FROM film_permits WHERE street_closure AND year(shoot_start)=2024
SELECT count(*) FROM film_permits WHERE street_closure AND year(shoot_start)=2024 AND permit_status='Issued'
--? What percent of permits are denied?
/*among*/ SELECT (SELECT count(*) FROM film_permits WHERE permit_status='Denied')/(SELECT count(*) FROM film_permits)
--? Share of shoots using drones
/*among*/ SELECT (SELECT count(*) FROM film_permits WHERE drone_use)/(SELECT count(*) FROM film_permits)
/*among*/ SELECT (SELECT count(*) FROM film_permits WHERE drone_use AND permit_status='Issued')/(SELECT count(*) FROM film_permits WHERE permit_status='Issued')
--? Downtown's share of permit fees
/*among*/ SELECT (SELECT sum(permit_fee) FROM film_permits WHERE neighborhood='Downtown')/(SELECT sum(permit_fee) FROM film_permits)
--? local spend per shoot day
/*among*/ SELECT sum(est_local_spend)/sum(shoot_days) FROM film_permits WHERE permit_status='Issued'
/*among*/ SELECT sum(est_local_spend)/sum(shoot_days) FROM film_permits
--? Permit fees by quarter
SELECT sum(permit_fee) FROM film_permits GROUP BY date_trunc('quarter',shoot_start)
--? Did local spend grow from 2023 to 2024?
/*among*/ SELECT (SELECT sum(est_local_spend) FROM film_permits WHERE year(shoot_start)=2023) UNION ALL SELECT (SELECT sum(est_local_spend) FROM film_permits WHERE year(shoot_start)=2024)
/*among*/ SELECT (SELECT sum(est_local_spend) FROM film_permits WHERE year(shoot_start)=2024)-(SELECT sum(est_local_spend) FROM film_permits WHERE year(shoot_start)=2023)
/*among*/ SELECT (SELECT sum(est_local_spend) FROM film_permits WHERE year(shoot_start)=2024)/(SELECT sum(est_local_spend) FROM film_permits WHERE year(shoot_start)=2023)-1
--? TV series vs feature fees
/*among*/ SELECT sum(permit_fee) FROM film_permits WHERE production_type IN('TV Series','Feature') GROUP BY production_type
--? Do street closures take longer to process?
/*among*/ SELECT avg(processing_days) FROM film_permits GROUP BY street_closure
--? Top 3 companies by fees paid
SELECT production_company FROM film_permits GROUP BY production_company ORDER BY sum(permit_fee) DESC NULLS LAST LIMIT 3
--? Top 3 companies by fees paid >> in 2023
SELECT production_company FROM film_permits WHERE year(shoot_start)=2023 GROUP BY production_company ORDER BY sum(permit_fee) DESC NULLS LAST LIMIT 3
--? Which neighborhood gets the most filming permits?
/*first*/ SELECT neighborhood FROM film_permits GROUP BY neighborhood ORDER BY count(*) DESC NULLS LAST LIMIT 1
--? Which neighborhood gets the most filming permits? >> which gets the least?
/*first*/ SELECT neighborhood FROM film_permits GROUP BY neighborhood ORDER BY count(*) ASC NULLS LAST LIMIT 1
/*first*/ SELECT neighborhood FROM film_permits WHERE permit_status='Issued' GROUP BY neighborhood ORDER BY count(*) ASC NULLS LAST LIMIT 1
--? Which company causes the most complaints?
/*first*/ SELECT production_company FROM film_permits GROUP BY production_company ORDER BY sum(resident_complaints) DESC NULLS LAST LIMIT 1
--? production type with the highest average local spend
/*first*/ SELECT production_type FROM film_permits GROUP BY production_type ORDER BY avg(est_local_spend) DESC NULLS LAST LIMIT 1
--? How much did we give in tax credits?
--? Which director films here most?
