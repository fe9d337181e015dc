-- today: 2025-03-10
-- weight: 3
CREATE TABLE trade_marks AS SELECT 'TM-'||(4000+i) AS "Our Ref", pick(i,'m',['VELORA','NORTHPEAK','PURELEAF','KINDRA','ZESTO','BRAMBLE','OAKHART','LUMIO']) AS Mark, pick(i,'y',['Word','Logo','Combined','Slogan']) AS "Mark Type", pick(i,'c',['United States','China','Germany','Japan','Brazil','India','Canada','Mexico','Australia','Turkey']) AS Jurisdiction, pick(i,'k',[30,32,3,5,35,29]) AS "Nice Class", DATE '2016-01-05'+num(i,'d',0,3345)::INT AS "Filing Date", CASE WHEN "Filing Date"+num(i,'g',150,600)::INT>DATE '2025-03-05' THEN 'Pending' ELSE pick(i,'s',['Registered','Registered','Registered','Registered','Refused','Withdrawn']) END AS "Case Status", CASE WHEN "Case Status"='Registered' THEN "Filing Date"+num(i,'g',150,600)::INT END AS "Registration Date", CASE WHEN "Case Status"='Registered' THEN ("Filing Date"+INTERVAL 10 YEAR)::DATE END AS "Next Renewal Due", pick(i,'a',['Harlow IP','Stein & Vogt','Marchetti LLP','Okada Partners','Quill Legal']) AS "Outside Counsel", CASE WHEN rnd(i,'o')<.16 THEN 'Y' ELSE 'N' END AS "Opposed?", num(i,'f',18,95)*10 AS "Official Fees (EUR)", num(i,'p',400,2200)+CASE WHEN "Opposed?"='Y' THEN num(i,'x',2000,9000) ELSE 0 END AS "Counsel Fees (EUR)", "Official Fees (EUR)"+"Counsel Fees (EUR)" AS "Total Cost (EUR)", pick(i,'r',[NULL,NULL,'Priority claimed','Goods list narrowed','Power of attorney on file']) AS Remarks FROM range(920) t(i);
--? How many registered trademarks do we have?
SELECT count(*) FROM trade_marks WHERE "Case Status"='Registered'
--? filings by country
SELECT count(*) FROM trade_marks GROUP BY Jurisdiction
--? How many applications did we file last year?
SELECT count(*) FROM trade_marks WHERE year("Filing Date")=2024
--? Total cost of the Velora marks
SELECT sum("Total Cost (EUR)") FROM trade_marks WHERE Mark='VELORA'
--? how many pending in China
SELECT count(*) FROM trade_marks WHERE "Case Status"='Pending' AND Jurisdiction='China'
--? How many renewals are due in 2026?
SELECT count(*) FROM trade_marks WHERE year("Next Renewal Due")=2026
--? What have we paid Harlow?
SELECT sum("Counsel Fees (EUR)") FROM trade_marks WHERE "Outside Counsel"='Harlow IP'
SELECT sum("Total Cost (EUR)") FROM trade_marks WHERE "Outside Counsel"='Harlow IP'
--? average official fee in Japan
SELECT avg("Official Fees (EUR)") FROM trade_marks WHERE Jurisdiction='Japan'
--? Status breakdown for logos
SELECT count(*) FROM trade_marks WHERE "Mark Type"='Logo' GROUP BY "Case Status"
--? how many got registered in 2023
SELECT count(*) FROM trade_marks WHERE year("Registration Date")=2023
--? class 32 filings count
SELECT count(*) FROM trade_marks WHERE "Nice Class"=32
--? What have the lawyers charged us?
SELECT sum("Counsel Fees (EUR)") FROM trade_marks
--? how many times were we turned down?
SELECT count(*) FROM trade_marks WHERE "Case Status"='Refused'
--? What percentage of our filings get opposed?
/*among*/ SELECT (SELECT count(*) FROM trade_marks WHERE "Opposed?"='Y')/(SELECT count(*) FROM trade_marks)
--? refusal rate by country
SELECT avg(("Case Status"='Refused')::INT) FROM trade_marks GROUP BY Jurisdiction
SELECT avg(("Case Status"='Refused')::INT) FROM trade_marks WHERE "Case Status"<>'Pending' GROUP BY Jurisdiction
SELECT avg(("Case Status"='Refused')::INT) FROM trade_marks WHERE "Case Status" IN ('Refused','Registered') GROUP BY Jurisdiction
--? Share of total cost that is official fees
/*among*/ SELECT sum("Official Fees (EUR)")/sum("Total Cost (EUR)") FROM trade_marks
--? What share of registered marks are in the US?
/*among*/ SELECT (SELECT count(*) FROM trade_marks WHERE "Case Status"='Registered' AND Jurisdiction='United States')/(SELECT count(*) FROM trade_marks WHERE "Case Status"='Registered')
--? Filings per year
SELECT count(*) FROM trade_marks GROUP BY year("Filing Date")
--? Do opposed cases cost more on average?
/*among*/ SELECT (SELECT avg("Total Cost (EUR)") FROM trade_marks WHERE "Opposed?"='Y'), (SELECT avg("Total Cost (EUR)") FROM trade_marks WHERE "Opposed?"='N')
/*among*/ SELECT (SELECT avg("Total Cost (EUR)") FROM trade_marks WHERE "Opposed?"='Y')-(SELECT avg("Total Cost (EUR)") FROM trade_marks WHERE "Opposed?"='N')
--? cost of 2024 filings vs 2023
/*among*/ SELECT (SELECT sum("Total Cost (EUR)") FROM trade_marks WHERE year("Filing Date")=2024), (SELECT sum("Total Cost (EUR)") FROM trade_marks WHERE year("Filing Date")=2023)
/*among*/ SELECT (SELECT sum("Total Cost (EUR)") FROM trade_marks WHERE year("Filing Date")=2024)-(SELECT sum("Total Cost (EUR)") FROM trade_marks WHERE year("Filing Date")=2023)
/*among*/ SELECT (SELECT sum("Total Cost (EUR)") FROM trade_marks WHERE year("Filing Date")=2024)/(SELECT sum("Total Cost (EUR)") FROM trade_marks WHERE year("Filing Date")=2023)-1
--? Do we have more registrations in Germany or Brazil?
/*among*/ SELECT (SELECT count(*) FROM trade_marks WHERE "Case Status"='Registered' AND Jurisdiction='Germany'), (SELECT count(*) FROM trade_marks WHERE "Case Status"='Registered' AND Jurisdiction='Brazil')
/*among*/ SELECT (SELECT count(*) FROM trade_marks WHERE "Case Status"='Registered' AND Jurisdiction='Germany')-(SELECT count(*) FROM trade_marks WHERE "Case Status"='Registered' AND Jurisdiction='Brazil')
--? Which brand has cost the most?
/*first*/ SELECT Mark FROM trade_marks GROUP BY Mark ORDER BY sum("Total Cost (EUR)") DESC LIMIT 1
--? top 3 countries by spend
SELECT Jurisdiction FROM trade_marks GROUP BY Jurisdiction ORDER BY sum("Total Cost (EUR)") DESC LIMIT 3
--? Which firm is cheapest per case?
/*first*/ SELECT "Outside Counsel" FROM trade_marks GROUP BY "Outside Counsel" ORDER BY avg("Counsel Fees (EUR)") LIMIT 1
/*first*/ SELECT "Outside Counsel" FROM trade_marks GROUP BY "Outside Counsel" ORDER BY avg("Total Cost (EUR)") LIMIT 1
--? Where does registration take longest?
/*first*/ SELECT Jurisdiction FROM trade_marks GROUP BY Jurisdiction ORDER BY avg("Registration Date"-"Filing Date") DESC LIMIT 1
--? How many registered trademarks do we have? >> just Kindra
SELECT count(*) FROM trade_marks WHERE "Case Status"='Registered' AND Mark='KINDRA'
--? How many renewals are due in 2026? >> by brand
SELECT count(*) FROM trade_marks WHERE year("Next Renewal Due")=2026 GROUP BY Mark
--? average official fee in Japan >> what about India?
SELECT avg("Official Fees (EUR)") FROM trade_marks WHERE Jurisdiction='India'
--? How much licence income does Zesto bring in?
--? Which competitor opposes us most often?
