-- today: 2025-06-03
CREATE TABLE plans AS FROM (VALUES ('P1','Classic',2,3,59.94),('P2','Family',4,4,127.84),('P3','Veggie',2,3,53.94),('P4','Fit & Lean',2,5,94.90)) t("Plan Code","Plan Name","Servings","Meals Per Week","Box Price");
CREATE TABLE _s AS SELECT i, DATE '2023-06-01'+num(i,'d',0,700)::INT AS d, d+num(i,'l',14,420)::INT AS e, rnd(i,'c')<0.65 AND e<='2025-05-31' AS gone FROM range(1,521) t(i);
CREATE TABLE subscribers AS SELECT 'S'||(4000+i) AS "Subscriber ID", d AS "Signup Date", pick(i,'p',['P1','P2','P3','P4']) AS "Plan Code", pick(i,'ci',['Chicago','Denver','Austin','Seattle','Boston','Atlanta']) AS "City", pick(i,'a',['Instagram','Referral','Podcast','Google','Direct Mail']) AS "Acquisition Channel", CASE WHEN gone THEN 'Cancelled' WHEN rnd(i,'pa')<0.18 THEN 'Paused' ELSE 'Active' END AS "Status", CASE WHEN gone THEN e END AS "Cancel Date", CASE WHEN gone THEN pick(i,'r',['Too expensive','Menu variety','Moving','Delivery issues','No time to cook']) END AS "Cancel Reason", num(i,'ag',21,70) AS "Age", CASE WHEN rnd(i,'o')<0.6 THEN 'Yes' ELSE 'No' END AS "Email Opt-In" FROM _s;
CREATE TABLE boxes AS SELECT 'B'||(10000+j) AS "Box ID", "Subscriber ID", "Signup Date"+floor(rnd(j,'d')*(coalesce("Cancel Date",DATE '2025-05-31')-"Signup Date"+1))::INT AS "Delivery Date", pick(j,'c',['UPS','FedEx','OnTrac']) AS "Carrier", pick(j,'di',[0,0,0,10,25]) AS "Discount", pick(j,'ad',[0,0,7.99,14.98,22.5])::DOUBLE AS "Add-ons", round("Box Price"-"Discount"+"Add-ons",2) AS "Amount Charged", CASE WHEN rnd(j,'l')<0.09 THEN 'Yes' ELSE 'No' END AS "Late", CASE WHEN rnd(j,'r')<0.6 THEN pick(j,'rr',[5,4,3,2,1]) END AS "Rating" FROM range(1,2901) t(j) JOIN subscribers ON "Subscriber ID"='S'||(4000+num(j,'s',1,505)) JOIN plans USING("Plan Code") ORDER BY j;
--? active subscribers
SELECT count(*) FROM subscribers WHERE Status='Active'
--? revenue last month
SELECT sum("Amount Charged") FROM boxes WHERE "Delivery Date">='2025-05-01'
--? why do people cancel
SELECT count(*) FROM subscribers WHERE Status='Cancelled' GROUP BY "Cancel Reason"
/*first*/ SELECT "Cancel Reason" FROM subscribers WHERE Status='Cancelled' GROUP BY 1 ORDER BY count(*) DESC
--? revenue by plan
SELECT sum("Amount Charged") FROM boxes JOIN subscribers USING("Subscriber ID") GROUP BY "Plan Code"
--? how much is the Family box
SELECT "Box Price" FROM plans WHERE "Plan Code"='P2'
--? signups in 2024 by channel
SELECT count(*) FROM subscribers WHERE year("Signup Date")=2024 GROUP BY "Acquisition Channel"
--? how many cancelled in Q1 2025
SELECT count(*) FROM subscribers WHERE "Cancel Date" BETWEEN '2025-01-01' AND '2025-03-31'
--? average rating by carrier
SELECT avg(Rating) FROM boxes GROUP BY Carrier
--? Which city has the most paused subscriptions?
/*first*/ SELECT City FROM subscribers WHERE Status='Paused' GROUP BY 1 ORDER BY count(*) DESC
--? top 5 subscribers by total spend
SELECT "Subscriber ID",sum("Amount Charged") FROM boxes GROUP BY 1 ORDER BY 2 DESC LIMIT 5
--? discounts given this year
SELECT sum(Discount) FROM boxes WHERE year("Delivery Date")=2025
--? average age of veggie subscribers
SELECT avg(Age) FROM subscribers WHERE "Plan Code"='P3'
--? when did S4123 sign up
SELECT "Signup Date" FROM subscribers WHERE "Subscriber ID"='S4123'
--? late boxes in Denver
SELECT count(*) FROM boxes JOIN subscribers USING("Subscriber ID") WHERE Late='Yes' AND City='Denver'
--? churn rate by acquisition channel
SELECT avg((Status='Cancelled')::INT) FROM subscribers GROUP BY "Acquisition Channel"
--? which carrier has the worst late rate
/*first*/ SELECT Carrier FROM boxes GROUP BY 1 ORDER BY avg((Late='Yes')::INT) DESC
--? revenue per subscriber
SELECT sum("Amount Charged")/count(DISTINCT "Subscriber ID") FROM boxes
SELECT sum("Amount Charged")/520 FROM boxes
--? boxes delivered month by month in 2025
SELECT count(*) FROM boxes WHERE year("Delivery Date")=2025 GROUP BY month("Delivery Date")
--? podcast vs instagram signups
/*among*/ SELECT count(*) FROM subscribers WHERE "Acquisition Channel" IN('Podcast','Instagram') GROUP BY "Acquisition Channel"
--? what percent of active subscribers opted in to email
/*among*/ SELECT avg(("Email Opt-In"='Yes')::INT) FROM subscribers WHERE Status='Active'
--? On average how many days do people stay before cancelling?
SELECT avg("Cancel Date"-"Signup Date") FROM subscribers
--? how many subscribers never got a box
SELECT count(*) FROM subscribers WHERE "Subscriber ID" NOT IN(SELECT "Subscriber ID" FROM boxes)
--? how many subscribers had a late box more than once
SELECT count(*) FROM (SELECT 1 FROM boxes WHERE Late='Yes' GROUP BY "Subscriber ID" HAVING count(*)>1)
--? how many cancelled within 60 days of signing up
SELECT count(*) FROM subscribers WHERE "Cancel Date"-"Signup Date"<=60
--? how many subscribers in Austin >> how many of those are active
SELECT count(*) FROM subscribers WHERE City='Austin' AND Status='Active'
--? total add-ons in 2024 >> by city
SELECT sum("Add-ons") FROM boxes JOIN subscribers USING("Subscriber ID") WHERE year("Delivery Date")=2024 GROUP BY City
--? average amount charged for UPS boxes >> and FedEx
SELECT avg("Amount Charged") FROM boxes WHERE Carrier='FedEx'
--? most popular recipe
--? customer acquisition cost by channel
--? ingredient cost per box
