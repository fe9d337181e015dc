-- today: 2024-08-05
-- weight: 3
CREATE TABLE practitioners AS FROM (VALUES (1,'Nora Quinn','Riverside'),(2,'Omar Said','Riverside'),(3,'Lucy Tan','Uptown'),(4,'Ben Frost','Uptown'),(5,'Ivy Shah','Westgate')) t(prac_id,prac_name,site);
CREATE TABLE appointments AS SELECT i+1 AS "appt_id", DATE '2023-01-01'+(i*578//2000)::INT AS "appt_dt", "appt_dt"-num(i,'2n07_physio_visits',1,25)::INT AS "booked_dt", num(i,'3n07_physio_visits',1,600) AS "pt_id", num(i,'4n07_physio_visits',1,5) AS "prac_id", pick(i,'5p07_physio_visits',['Follow-up', 'Initial Assessment', 'Massage', 'Hydrotherapy']) AS "appt_type", pick(i,'6p07_physio_visits',['Self-pay', 'Insurance', 'Workers Comp']) AS "payer", if(rnd(i,'7r07_physio_visits')<.82,'Attended',pick(i,'7p07_physio_visits',['Cancelled', 'No Show'])) AS "outcome", if("outcome"='Attended',num(i,'8n07_physio_visits',0,35),NULL) AS "wait_min", if("outcome"='Attended',num(i,'9n07_physio_visits',11,24)*5,0) AS "fee_billed", if(rnd(i,'10r07_physio_visits')<.1,"fee_billed",0) AS "bal_outstanding" FROM range(2000) t(i);
--? Appointments last month
SELECT count(*) FROM appointments LEFT JOIN practitioners USING(prac_id) WHERE date_trunc('month',"appt_dt")='2024-07-01'
SELECT count(*) FROM appointments LEFT JOIN practitioners USING(prac_id) WHERE date_trunc('month',"appt_dt")='2024-07-01' AND "outcome"='Attended'
SELECT count(*) FROM appointments LEFT JOIN practitioners USING(prac_id) WHERE date_trunc('month',"appt_dt")='2024-07-01' AND "outcome"!='Cancelled'
--? total billed this year
SELECT sum("fee_billed") FROM appointments LEFT JOIN practitioners USING(prac_id) WHERE year("appt_dt")=2024
--? Average wait
SELECT avg("wait_min") FROM appointments LEFT JOIN practitioners USING(prac_id)
--? no shows by site
SELECT count(*) FROM appointments LEFT JOIN practitioners USING(prac_id) WHERE "outcome"='No Show' GROUP BY site
--? How much has Lucy billed?
SELECT sum("fee_billed") FROM appointments LEFT JOIN practitioners USING(prac_id) WHERE prac_name='Lucy Tan'
--? cancellations in 2023
SELECT count(*) FROM appointments LEFT JOIN practitioners USING(prac_id) WHERE "outcome"='Cancelled' AND year("appt_dt")=2023
--? fees by payer
SELECT sum("fee_billed") FROM appointments LEFT JOIN practitioners USING(prac_id) GROUP BY "payer"
--? How many different patients this year?
SELECT count(DISTINCT "pt_id") FROM appointments LEFT JOIN practitioners USING(prac_id) WHERE year("appt_dt")=2024
SELECT count(DISTINCT "pt_id") FROM appointments LEFT JOIN practitioners USING(prac_id) WHERE year("appt_dt")=2024 AND "outcome"='Attended'
--? How much are we still owed?
SELECT sum("bal_outstanding") FROM appointments LEFT JOIN practitioners USING(prac_id)
--? How many people didn't turn up last month?
SELECT count(*) FROM appointments LEFT JOIN practitioners USING(prac_id) WHERE date_trunc('month',"appt_dt")='2024-07-01' AND "outcome"='No Show'
SELECT count(DISTINCT "pt_id") FROM appointments LEFT JOIN practitioners USING(prac_id) WHERE date_trunc('month',"appt_dt")='2024-07-01' AND "outcome"='No Show'
--? Who's our busiest physio?
/*first*/ SELECT prac_name FROM appointments LEFT JOIN practitioners USING(prac_id) GROUP BY prac_name ORDER BY count(*) DESC
/*first*/ SELECT prac_name FROM appointments LEFT JOIN practitioners USING(prac_id) WHERE "outcome"='Attended' GROUP BY prac_name ORDER BY count(*) DESC
--? What did we earn from massages?
SELECT sum("fee_billed") FROM appointments LEFT JOIN practitioners USING(prac_id) WHERE "appt_type"='Massage'
--? no show rate
/*among*/ SELECT avg(coalesce("outcome"='No Show',false)::INT) FROM appointments LEFT JOIN practitioners USING(prac_id)
/*among*/ SELECT avg(coalesce("outcome"='No Show',false)::INT) FROM appointments LEFT JOIN practitioners USING(prac_id) WHERE "outcome"!='Cancelled'
--? Insurance share of fees
/*among*/ SELECT sum("fee_billed"*("payer"='Insurance')::INT)/sum("fee_billed") FROM appointments LEFT JOIN practitioners USING(prac_id)
--? What percent of appointments were cancelled this year?
/*among*/ SELECT avg(coalesce("outcome"='Cancelled',false)::INT) FROM appointments LEFT JOIN practitioners USING(prac_id) WHERE year("appt_dt")=2024
--? monthly billing this year
SELECT sum("fee_billed") FROM appointments LEFT JOIN practitioners USING(prac_id) WHERE year("appt_dt")=2024 GROUP BY date_trunc('month',"appt_dt")
--? Riverside vs Uptown average wait
/*among*/ SELECT avg("wait_min") FROM appointments LEFT JOIN practitioners USING(prac_id) WHERE site!='Westgate' GROUP BY site
--? Are waits longer this year than last?
/*among*/ SELECT avg("wait_min") FROM appointments LEFT JOIN practitioners USING(prac_id) GROUP BY year("appt_dt")
--? top 3 practitioners by fees
SELECT prac_name FROM appointments LEFT JOIN practitioners USING(prac_id) GROUP BY prac_name ORDER BY sum("fee_billed") DESC LIMIT 3
--? Which payer has the most outstanding?
/*first*/ SELECT "payer" FROM appointments LEFT JOIN practitioners USING(prac_id) GROUP BY "payer" ORDER BY sum("bal_outstanding") DESC
--? total billed this year >> by site
SELECT sum("fee_billed") FROM appointments LEFT JOIN practitioners USING(prac_id) WHERE year("appt_dt")=2024 GROUP BY site
--? Average wait >> for Omar
SELECT avg("wait_min") FROM appointments LEFT JOIN practitioners USING(prac_id) WHERE prac_name='Omar Said'
--? cancellations in 2023 >> and this year?
SELECT count(*) FROM appointments LEFT JOIN practitioners USING(prac_id) WHERE "outcome"='Cancelled' AND year("appt_dt")=2024
--? Most common diagnosis
--? average patient satisfaction
