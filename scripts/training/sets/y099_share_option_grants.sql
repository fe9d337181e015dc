-- today: 2025-01-15
-- weight: 3
CREATE TABLE option_grants AS SELECT 'ES-'||(100+i) AS "Grant ID", ['Ana','Ben','Chloe','Dev','Emil','Fay','Gus','Hana','Ivan','Jo','Kofi','Lena','Max','Nora','Omar','Pia'][1+e%16]||' '||['Adler','Brooks','Chen','Diaz','Evans','Frost','Gupta','Hale','Ito','Jensen','Khan','Lowe','Moss','Novak','Ortiz'][1+e//16] AS "Stakeholder Name", pick(e,'d',['Engineering','Sales','Product','Marketing','Finance','Support']) AS "Cost Center", CASE WHEN rnd(e,'x')<.2 THEN 'Ex-Employee' ELSE 'Employee' END AS Relationship, pick(i,'t',['ISO','ISO','NSO']) AS "Award Type", pick(i,'r',['New Hire','Refresh','Promotion','Retention']) AS "Grant Reason", DATE '2020-01-15'+num(i,'g',0,1810)::INT AS "Grant Date", ("Grant Date"+INTERVAL 10 YEAR)::DATE AS "Expiration Date", [.42,.95,2.6,2.15,3.4][year("Grant Date")-2019] AS "Exercise Price", (500+rnd(i,'q')**3*40000)::INT AS "Quantity Issued", CASE WHEN "Grant Date">DATE '2024-01-10' THEN 0 ELSE floor("Quantity Issued"*least(1,(DATE '2025-01-10'-"Grant Date")/1461)*CASE WHEN Relationship='Employee' THEN 1 ELSE .6 END)::INT END AS "Quantity Vested", CASE WHEN rnd(i,'z')<.3 THEN floor("Quantity Vested"*rnd(i,'y'))::INT ELSE 0 END AS "Quantity Exercised", CASE WHEN Relationship='Employee' THEN 0 ELSE "Quantity Issued"-"Quantity Vested" END AS "Quantity Canceled", "Quantity Issued"-"Quantity Exercised"-"Quantity Canceled" AS "Quantity Outstanding", round("Quantity Issued"*"Exercise Price"*.55,2) AS "Grant Fair Value", CASE WHEN "Quantity Exercised">0 OR rnd(i,'a')<.9 THEN 'Yes' ELSE 'No' END AS Accepted FROM (SELECT i,num(i,'e',0,239) e FROM range(640) t(i));
--? How many options are outstanding?
SELECT sum("Quantity Outstanding") FROM option_grants
--? options granted last year
SELECT sum("Quantity Issued") FROM option_grants WHERE year("Grant Date")=2024
--? Vested options by department
SELECT sum("Quantity Vested") FROM option_grants GROUP BY "Cost Center"
--? How many grants did we make in December?
SELECT count(*) FROM option_grants WHERE strftime("Grant Date",'%Y-%m')='2024-12'
--? How many people have been given options?
SELECT count(DISTINCT "Stakeholder Name") FROM option_grants
--? average new hire grant size
SELECT avg("Quantity Issued") FROM option_grants WHERE "Grant Reason"='New Hire'
--? How many grants haven't been accepted?
SELECT count(*) FROM option_grants WHERE Accepted='No'
--? total fair value of 2023 grants
SELECT sum("Grant Fair Value") FROM option_grants WHERE year("Grant Date")=2023
--? How many options has Sales exercised?
SELECT sum("Quantity Exercised") FROM option_grants WHERE "Cost Center"='Sales'
--? Number of grants by reason
SELECT count(*) FROM option_grants GROUP BY "Grant Reason"
--? NSO options issued to Engineering
SELECT sum("Quantity Issued") FROM option_grants WHERE "Award Type"='NSO' AND "Cost Center"='Engineering'
--? What's the average strike?
SELECT avg("Exercise Price") FROM option_grants
SELECT sum("Exercise Price"*"Quantity Issued")/sum("Quantity Issued") FROM option_grants
SELECT sum("Exercise Price"*"Quantity Outstanding")/sum("Quantity Outstanding") FROM option_grants
--? how many options did leavers forfeit?
SELECT sum("Quantity Canceled") FROM option_grants
--? What percent of issued options have vested?
/*among*/ SELECT sum("Quantity Vested")/sum("Quantity Issued") FROM option_grants
--? Share of outstanding options held by ex-employees
/*among*/ SELECT (SELECT sum("Quantity Outstanding") FROM option_grants WHERE Relationship='Ex-Employee')/(SELECT sum("Quantity Outstanding") FROM option_grants)
--? acceptance rate by department
SELECT avg((Accepted='Yes')::INT) FROM option_grants GROUP BY "Cost Center"
--? How much of what's vested has been exercised, in percent?
/*among*/ SELECT sum("Quantity Exercised")/sum("Quantity Vested") FROM option_grants
--? Options issued each year
SELECT sum("Quantity Issued") FROM option_grants GROUP BY year("Grant Date")
--? Did we make more grants in 2024 than 2023?
/*among*/ SELECT (SELECT count(*) FROM option_grants WHERE year("Grant Date")=2024), (SELECT count(*) FROM option_grants WHERE year("Grant Date")=2023)
/*among*/ SELECT (SELECT count(*) FROM option_grants WHERE year("Grant Date")=2024)-(SELECT count(*) FROM option_grants WHERE year("Grant Date")=2023)
/*among*/ SELECT (SELECT count(*) FROM option_grants WHERE year("Grant Date")=2024)/(SELECT count(*) FROM option_grants WHERE year("Grant Date")=2023)-1
--? average grant size, promotion vs refresh
/*among*/ SELECT (SELECT avg("Quantity Issued") FROM option_grants WHERE "Grant Reason"='Promotion'), (SELECT avg("Quantity Issued") FROM option_grants WHERE "Grant Reason"='Refresh')
/*among*/ SELECT (SELECT avg("Quantity Issued") FROM option_grants WHERE "Grant Reason"='Promotion')-(SELECT avg("Quantity Issued") FROM option_grants WHERE "Grant Reason"='Refresh')
--? How did the exercise price change from 2022 to 2024?
/*among*/ SELECT (SELECT avg("Exercise Price") FROM option_grants WHERE year("Grant Date")=2024), (SELECT avg("Exercise Price") FROM option_grants WHERE year("Grant Date")=2022)
/*among*/ SELECT (SELECT avg("Exercise Price") FROM option_grants WHERE year("Grant Date")=2024)-(SELECT avg("Exercise Price") FROM option_grants WHERE year("Grant Date")=2022)
/*among*/ SELECT (SELECT avg("Exercise Price") FROM option_grants WHERE year("Grant Date")=2024)/(SELECT avg("Exercise Price") FROM option_grants WHERE year("Grant Date")=2022)-1
--? Who holds the most outstanding options?
/*first*/ SELECT "Stakeholder Name" FROM option_grants GROUP BY "Stakeholder Name" ORDER BY sum("Quantity Outstanding") DESC LIMIT 1
--? top 5 people by options exercised
SELECT "Stakeholder Name" FROM option_grants GROUP BY "Stakeholder Name" ORDER BY sum("Quantity Exercised") DESC LIMIT 5
--? Which department got the fewest options in 2024?
/*first*/ SELECT "Cost Center" FROM option_grants WHERE year("Grant Date")=2024 GROUP BY "Cost Center" ORDER BY sum("Quantity Issued") LIMIT 1
--? Which year had the highest total fair value?
/*first*/ SELECT year("Grant Date") FROM option_grants GROUP BY year("Grant Date") ORDER BY sum("Grant Fair Value") DESC LIMIT 1
--? How many options are outstanding? >> current employees only
SELECT sum("Quantity Outstanding") FROM option_grants WHERE Relationship='Employee'
--? options granted last year >> split by type
SELECT sum("Quantity Issued") FROM option_grants WHERE year("Grant Date")=2024 GROUP BY "Award Type"
--? average new hire grant size >> and for retention?
SELECT avg("Quantity Issued") FROM option_grants WHERE "Grant Reason"='Retention'
--? How many shares are left in the option pool?
--? options granted by gender
