-- today: 2023-09-12
-- offers: false
CREATE TABLE _c AS SELECT i, DATE '2020-01-01'+floor(rnd(i,'d')**0.8*1336)::INT d, pick(i,'p',[1,2,3,4,5,6]) p, pick(i,'v',['Web','Web','Web','Referral','Phone','Postal mail','Fax']) v FROM range(1,1801) t(i);
CREATE TABLE _d AS SELECT *, d>DATE '2023-07-10' AND rnd(i,'ip')<0.6 AS ip FROM _c;
CREATE TABLE "Consumer_Complaints" AS SELECT 4100000+i*7 AS "Complaint ID", v AS "Submitted via", d AS "Date submitted", d+if(v='Web',num(i,'r',0,1),num(i,'r',1,8))::INT AS "Date received", pick(i,'s',['CA','FL','TX','NY','GA','NJ','IL','MA','VA','AZ','NC','WA']) AS "State", ['Checking or savings account','Credit card','Credit reporting','Mortgage','Debt collection','Vehicle loan'][p] AS "Product", pick(i,'is',[['Managing an account','Closing an account','Overdraft fees'],['Problem with a purchase','Fees or interest','Fraud or scam'],['Incorrect information on report','Improper use of report'],['Trouble during payment process','Struggling to pay','Applying for a loan'],['Debt not owed','Communication tactics'],['Struggling to pay','Repossession','Applying for a loan']][p]) AS "Issue", pick(i,'co',['Harbor National Bank','Summit Financial','Redwood Credit','First Prairie Bank','Keystone Lending','Bluewater Trust']) AS "Company", CASE WHEN rnd(i,'t')<0.18 THEN pick(i,'tg',['Older American','Servicemember']) END AS "Tags", if(ip,'In progress',pick(i,'re',['Closed with explanation','Closed with explanation','Closed with monetary relief','Closed with non-monetary relief'])) AS "Company response to consumer", CASE WHEN NOT ip THEN if(rnd(i,'ti')<0.92,'Yes','No') END AS "Timely response?", CASE WHEN NOT ip THEN if(rnd(i,'di')<0.19,'Yes','No') END AS "Consumer disputed?" FROM _d;
--? How many complaints did we receive in 2022?
SELECT count(*) FROM Consumer_Complaints WHERE year("Date received")=2022
--? Show the number of complaints for each product.
SELECT count(*) FROM Consumer_Complaints GROUP BY Product
--? How many mortgage complaints came from Florida?
SELECT count(*) FROM Consumer_Complaints WHERE Product='Mortgage' AND State='FL'
--? How many complaints were submitted last month?
SELECT count(*) FROM Consumer_Complaints WHERE strftime("Date submitted",'%Y-%m')='2023-08'
--? What was complaint 4100700 about?
SELECT Issue FROM Consumer_Complaints WHERE "Complaint ID"=4100700
--? Break down Summit Financial's complaints by response.
SELECT count(*) FROM Consumer_Complaints WHERE Company='Summit Financial' GROUP BY "Company response to consumer"
--? How many complaints are from servicemembers?
SELECT count(*) FROM Consumer_Complaints WHERE Tags='Servicemember'
--? How many complaints came in through each channel?
SELECT count(*) FROM Consumer_Complaints GROUP BY "Submitted via"
--? How many cases are still open?
SELECT count(*) FROM Consumer_Complaints WHERE "Company response to consumer"='In progress'
--? How many complaints were answered late?
SELECT count(*) FROM Consumer_Complaints WHERE "Timely response?"='No'
--? What do credit card customers complain about most?
/*first*/ SELECT Issue FROM Consumer_Complaints WHERE Product='Credit card' GROUP BY 1 ORDER BY count(*) DESC
--? In how many cases did the customer get money back?
SELECT count(*) FROM Consumer_Complaints WHERE "Company response to consumer"='Closed with monetary relief'
--? How many days does it take on average for a posted complaint to reach us?
SELECT avg("Date received"-"Date submitted") FROM Consumer_Complaints WHERE "Submitted via"='Postal mail'
--? How many people have complained about car loans?
SELECT count(*) FROM Consumer_Complaints WHERE Product='Vehicle loan'
--? What percentage of complaints got a timely response?
/*among*/ SELECT avg(("Timely response?"='Yes')::INT) FROM Consumer_Complaints
/*among*/ SELECT count(*) FILTER("Timely response?"='Yes')/count(*) FROM Consumer_Complaints
--? What is the dispute rate for each company?
SELECT avg(("Consumer disputed?"='Yes')::INT) FROM Consumer_Complaints GROUP BY Company
SELECT count(*) FILTER("Consumer disputed?"='Yes')/count(*) FROM Consumer_Complaints GROUP BY Company
--? What share of all complaints come from California?
/*among*/ SELECT avg((State='CA')::INT) FROM Consumer_Complaints
--? What proportion of debt collection complaints are made by phone?
/*among*/ SELECT avg(("Submitted via"='Phone')::INT) FROM Consumer_Complaints WHERE Product='Debt collection'
--? Did complaints go up or down from 2021 to 2022?
/*among*/ SELECT count(*) FROM Consumer_Complaints WHERE year("Date received") IN (2021,2022) GROUP BY year("Date received")
/*among*/ SELECT count(*) FROM Consumer_Complaints WHERE year("Date submitted") IN (2021,2022) GROUP BY year("Date submitted")
--? Do we get more complaints from Texas or from New York?
/*among*/ SELECT count(*) FROM Consumer_Complaints WHERE State IN ('TX','NY') GROUP BY State
--? Are mortgage complaints more likely to be disputed than credit card complaints?
/*among*/ SELECT avg(("Consumer disputed?"='Yes')::INT) FROM Consumer_Complaints WHERE Product IN ('Mortgage','Credit card') GROUP BY Product
/*among*/ SELECT count(*) FILTER("Consumer disputed?"='Yes')/count(*) FROM Consumer_Complaints WHERE Product IN ('Mortgage','Credit card') GROUP BY Product
--? What are the five most common issues?
SELECT Issue FROM Consumer_Complaints GROUP BY 1 ORDER BY count(*) DESC LIMIT 5
--? Which company is worst at responding on time?
/*first*/ SELECT Company FROM Consumer_Complaints GROUP BY 1 ORDER BY avg(("Timely response?"='Yes')::INT)
--? Which product do older Americans complain about the most?
/*first*/ SELECT Product FROM Consumer_Complaints WHERE Tags='Older American' GROUP BY 1 ORDER BY count(*) DESC
--? Show complaints submitted per month this year.
SELECT count(*) FROM Consumer_Complaints WHERE year("Date submitted")=2023 GROUP BY month("Date submitted")
--? How many complaints are there against Redwood Credit? >> How many of them were disputed?
SELECT count(*) FROM Consumer_Complaints WHERE Company='Redwood Credit' AND "Consumer disputed?"='Yes'
--? Show complaints by state. >> Only the ones about overdraft fees.
SELECT count(*) FROM Consumer_Complaints WHERE Issue='Overdraft fees' GROUP BY State
--? How many complaints came in by fax? >> What percentage of the total is that?
/*among*/ SELECT avg(("Submitted via"='Fax')::INT) FROM Consumer_Complaints
--? How much compensation was paid out in total?
--? How long does it take to close a complaint on average?
