-- today: 2025-03-06
-- weight: 3
-- offers: false
CREATE TABLE recipients AS SELECT 'ORG-'||(100+i) AS "Recipient ID",['Lantern','Red Kite','Harbour','Tin Roof','Northlight','Open Door','Mosaic','Foundry','Wildfire','Blue Moon'][i%10+1]||' '||['Theatre','Orchestra','Dance Company','Gallery','Press','Film Club'][i//10+1] AS "Recipient name",['Theatre','Music','Dance','Visual arts','Literature','Film'][i//10+1] AS "Art form",pick(i,'r',['London','North West','Yorkshire','South West','East Midlands']) AS Region,if(rnd(i,'c')<.65,'Yes','No') AS "Registered charity" FROM range(60) t(i);
CREATE TABLE awards AS SELECT 'APP-'||(20000+i) AS "Application ref",'ORG-'||(100+num(i,'o',0,59)) AS "Recipient ID",pick(i,'p',['Project Grants','Touring Fund','Youth Arts','Capital Works']) AS "Funding programme",DATE '2022-01-10'+num(i,'d',0,1145)::INT AS "Decision date","Decision date"-num(i,'s',35,110)::INT AS "Date submitted",num(i,'r',20,700)*if("Funding programme"='Capital Works',500,100) AS "Amount requested",if(rnd(i,'w')<.56,'Awarded','Declined') AS Decision,if(Decision='Awarded',round("Amount requested"*(.7+rnd(i,'a')*.3))::INT,NULL) AS "Amount awarded",num(i,'e',2,200)*50 AS "Expected audience",pick(i,'t',['New commission','Community workshops','Summer season','Access improvements','Artist residency']) AS "Activity summary" FROM range(1100) t(i);
--? How much did we award in 2024?
SELECT sum("Amount awarded") FROM awards JOIN recipients USING("Recipient ID") WHERE year("Decision date")=2024
--? Funding by art form
SELECT sum("Amount awarded") FROM awards JOIN recipients USING("Recipient ID") GROUP BY "Art form"
--? How many applications were declined last month?
SELECT count(*) FROM awards JOIN recipients USING("Recipient ID") WHERE Decision='Declined' AND "Decision date">='2025-02-01' AND "Decision date"<'2025-03-01'
--? average grant size
SELECT avg("Amount awarded") FROM awards JOIN recipients USING("Recipient ID")
--? How much has Lantern Theatre received?
SELECT sum("Amount awarded") FROM awards JOIN recipients USING("Recipient ID") WHERE "Recipient name"='Lantern Theatre'
--? Amount awarded by region last year
SELECT sum("Amount awarded") FROM awards JOIN recipients USING("Recipient ID") WHERE year("Decision date")=2024 GROUP BY Region
--? Total requested from the Touring Fund
SELECT sum("Amount requested") FROM awards JOIN recipients USING("Recipient ID") WHERE "Funding programme"='Touring Fund'
--? How many awards were over 100,000?
SELECT count(*) FROM awards JOIN recipients USING("Recipient ID") WHERE "Amount awarded">100000
--? applications by programme
SELECT count(*) FROM awards JOIN recipients USING("Recipient ID") GROUP BY "Funding programme"
--? How many recipients are charities?
SELECT count(*) FROM recipients WHERE "Registered charity"='Yes'
--? music funding this year
SELECT sum("Amount awarded") FROM awards JOIN recipients USING("Recipient ID") WHERE "Art form"='Music' AND year("Decision date")=2025
--? How many bids did we turn down in 2023?
SELECT count(*) FROM awards JOIN recipients USING("Recipient ID") WHERE Decision='Declined' AND year("Decision date")=2023
--? How long do people wait for an answer?
SELECT avg("Decision date"-"Date submitted") FROM awards JOIN recipients USING("Recipient ID")
--? What's the application success rate?
/*among*/ SELECT avg((Decision='Awarded')::INT) FROM awards JOIN recipients USING("Recipient ID")
--? London's share of funding
/*among*/ SELECT sum("Amount awarded") FILTER(Region='London')/sum("Amount awarded") FROM awards JOIN recipients USING("Recipient ID")
--? success rate by art form
SELECT avg((Decision='Awarded')::INT) FROM awards JOIN recipients USING("Recipient ID") GROUP BY "Art form"
--? What percent of the money requested was awarded in 2024?
/*among*/ SELECT sum("Amount awarded")/sum("Amount requested") FROM awards JOIN recipients USING("Recipient ID") WHERE year("Decision date")=2024
--? Amount awarded per year
SELECT sum("Amount awarded") FROM awards JOIN recipients USING("Recipient ID") GROUP BY year("Decision date")
--? Did dance get more in 2024 than 2023?
/*among*/ SELECT sum("Amount awarded") FROM awards JOIN recipients USING("Recipient ID") WHERE "Art form"='Dance' AND year("Decision date") IN(2023,2024) GROUP BY year("Decision date")
--? Yorkshire vs North West funding
/*among*/ SELECT sum("Amount awarded") FROM awards JOIN recipients USING("Recipient ID") WHERE Region IN('Yorkshire','North West') GROUP BY Region
--? amount awarded by quarter in 2024
SELECT sum("Amount awarded") FROM awards JOIN recipients USING("Recipient ID") WHERE year("Decision date")=2024 GROUP BY quarter("Decision date")
--? Top 10 recipients
SELECT "Recipient name" FROM awards JOIN recipients USING("Recipient ID") GROUP BY 1 ORDER BY sum("Amount awarded") DESC NULLS LAST LIMIT 10
--? Who got the biggest single grant?
/*first*/ SELECT "Recipient name" FROM awards JOIN recipients USING("Recipient ID") ORDER BY "Amount awarded" DESC NULLS LAST
--? Which region gets the least money?
/*first*/ SELECT Region FROM awards JOIN recipients USING("Recipient ID") GROUP BY 1 ORDER BY sum("Amount awarded")
--? Which programme had the most declined applications?
/*first*/ SELECT "Funding programme" FROM awards JOIN recipients USING("Recipient ID") WHERE Decision='Declined' GROUP BY 1 ORDER BY count(*) DESC
--? How much did we award in 2024? >> by programme
SELECT sum("Amount awarded") FROM awards JOIN recipients USING("Recipient ID") WHERE year("Decision date")=2024 GROUP BY "Funding programme"
--? average grant size >> for Youth Arts
SELECT avg("Amount awarded") FROM awards JOIN recipients USING("Recipient ID") WHERE "Funding programme"='Youth Arts'
--? Top 10 recipients >> just 2024
SELECT "Recipient name" FROM awards JOIN recipients USING("Recipient ID") WHERE year("Decision date")=2024 GROUP BY 1 ORDER BY sum("Amount awarded") DESC NULLS LAST LIMIT 10
--? How many jobs did the grants create?
--? Funding per head of population by region
