-- today: 2025-07-03
-- weight: 3
-- offers: false
CREATE TABLE "Pipeline Export" AS SELECT 'MA-'||(20400+i) AS "Case Ref", DATE '2024-01-02'+num(i,'d',0,545)::INT AS "Application Date", pick(i,'o',['Priya Nair','Colin Webb','Marta Silva','Josh Tate','Elena Ford','Hugh Barr']) AS "Adviser", pick(i,'c',['Broker','Direct','Online']) AS "Channel", pick(i,'p',['Purchase','Remortgage','Buy to Let']) AS "Purpose", pick(i,'pr',['2 Yr Fixed','5 Yr Fixed','Tracker']) AS "Product", pick(i,'r',['South East','London','Midlands','North West','Wales']) AS "Region", num(i,'v',140,780)*1000 AS "Property Value", round("Property Value"*num(i,'l',45,95)/100) AS "Loan Amount", round("Loan Amount"/"Property Value"*100,1) AS "LTV %", num(i,'i',389,615)/100 AS "Rate %", round("Loan Amount"/(2.6+rnd(i,'n')*1.9),-2) AS "Applicant Income", CASE WHEN "Purpose"='Purchase' AND rnd(i,'f')<.45 THEN 'Yes' ELSE 'No' END AS "First Time Buyer", CASE WHEN rnd(i,'s')<.13 THEN 'Declined' WHEN rnd(i,'s')<.21 THEN 'Withdrawn' WHEN "Application Date">'2025-05-30' THEN 'Underwriting' WHEN "Application Date"+num(i,'k',40,100)::INT>'2025-06-30' THEN 'Offered' ELSE 'Completed' END AS "Stage", CASE WHEN "Stage"='Completed' THEN "Application Date"+num(i,'k',40,100)::INT END AS "Completion Date", CASE WHEN "Stage"='Declined' THEN pick(i,'w',['Affordability','Credit history','Down valuation','Incomplete documents']) END AS "Decline Reason", pick(i,'fe',[999,0,1499]) AS "Arrangement Fee" FROM range(1,1501) t(i);
--? How many applications came in last month?
SELECT count(*) FROM "Pipeline Export" WHERE strftime("Application Date",'%Y-%m')='2025-06'
--? How many applications came in last month? >> by channel
SELECT count(*) FROM "Pipeline Export" WHERE strftime("Application Date",'%Y-%m')='2025-06' GROUP BY "Channel"
--? Average loan size
SELECT avg("Loan Amount") FROM "Pipeline Export"
SELECT avg("Loan Amount") FROM "Pipeline Export" WHERE "Stage"='Completed'
--? Average loan size >> for first time buyers
SELECT avg("Loan Amount") FROM "Pipeline Export" WHERE "First Time Buyer"='Yes' AND 1
SELECT avg("Loan Amount") FROM "Pipeline Export" WHERE "First Time Buyer"='Yes' AND "Stage"='Completed'
--? cases by stage
SELECT count(*) FROM "Pipeline Export" GROUP BY "Stage"
--? Value of completions this year
SELECT sum("Loan Amount") FROM "Pipeline Export" WHERE year("Completion Date")=2025
--? average LTV on buy to let
SELECT avg("LTV %") FROM "Pipeline Export" WHERE "Purpose"='Buy to Let'
--? How many cases does Priya have in underwriting?
SELECT count(*) FROM "Pipeline Export" WHERE "Adviser"='Priya Nair' AND "Stage"='Underwriting'
--? Average rate by product
SELECT avg("Rate %") FROM "Pipeline Export" GROUP BY "Product"
--? Arrangement fees on completed cases
SELECT sum("Arrangement Fee") FROM "Pipeline Export" WHERE "Stage"='Completed'
--? how many applications over 90% LTV
SELECT count(*) FROM "Pipeline Export" WHERE "LTV %">90
--? Average applicant income in London
SELECT avg("Applicant Income") FROM "Pipeline Export" WHERE "Region"='London'
--? What stage is MA-20977 at?
SELECT "Stage" FROM "Pipeline Export" WHERE "Case Ref"='MA-20977'
--? How many did we turn down this year?
SELECT count(*) FROM "Pipeline Export" WHERE "Stage"='Declined' AND year("Application Date")=2025
--? How long does a mortgage take start to finish?
SELECT avg("Completion Date"-"Application Date") FROM "Pipeline Export"
--? What's our decline rate?
/*among*/ SELECT count(*) FILTER (WHERE "Stage"='Declined')/count(*) FROM "Pipeline Export"
--? completion rate by adviser
SELECT count(*) FILTER (WHERE "Stage"='Completed')/count(*) FROM "Pipeline Export" GROUP BY "Adviser"
--? What share of applications come through brokers?
/*among*/ SELECT count(*) FILTER (WHERE "Channel"='Broker')/count(*) FROM "Pipeline Export"
--? Average loan to income ratio
SELECT sum("Loan Amount")/sum("Applicant Income") FROM "Pipeline Export"
SELECT avg(("Loan Amount")/nullif("Applicant Income",0)) FROM "Pipeline Export"
--? Applications per month this year
SELECT count(*) FROM "Pipeline Export" WHERE year("Application Date")=2025 GROUP BY date_trunc('month',"Application Date")
--? Q2 applications vs Q2 last year
/*among*/ SELECT (SELECT count(*) FROM "Pipeline Export" WHERE (year("Application Date")=2025 AND quarter("Application Date")=2)), (SELECT count(*) FROM "Pipeline Export" WHERE (year("Application Date")=2024 AND quarter("Application Date")=2))
/*among*/ SELECT (SELECT count(*) FROM "Pipeline Export" WHERE (year("Application Date")=2025 AND quarter("Application Date")=2))-(SELECT count(*) FROM "Pipeline Export" WHERE (year("Application Date")=2024 AND quarter("Application Date")=2))
/*among*/ SELECT (SELECT count(*) FROM "Pipeline Export" WHERE (year("Application Date")=2025 AND quarter("Application Date")=2))/(SELECT count(*) FROM "Pipeline Export" WHERE (year("Application Date")=2024 AND quarter("Application Date")=2))-1
--? Are remortgage loans bigger than purchase loans on average?
/*among*/ SELECT (SELECT avg("Loan Amount") FROM "Pipeline Export" WHERE "Purpose"='Remortgage'), (SELECT avg("Loan Amount") FROM "Pipeline Export" WHERE "Purpose"='Purchase')
/*among*/ SELECT (SELECT avg("Loan Amount") FROM "Pipeline Export" WHERE "Purpose"='Remortgage')-(SELECT avg("Loan Amount") FROM "Pipeline Export" WHERE "Purpose"='Purchase')
--? average rate by quarter
SELECT avg("Rate %") FROM "Pipeline Export" GROUP BY date_trunc('quarter',"Application Date")
SELECT avg("Rate %") FROM "Pipeline Export" WHERE "Stage"='Completed' GROUP BY date_trunc('quarter',"Completion Date")
--? Most common reason for declines
/*first*/ SELECT "Decline Reason" FROM "Pipeline Export" WHERE "Decline Reason" IS NOT NULL GROUP BY "Decline Reason" ORDER BY count(*) DESC NULLS LAST
--? Top 3 advisers by completed loan value
SELECT "Adviser" FROM "Pipeline Export" WHERE "Stage"='Completed' GROUP BY "Adviser" ORDER BY sum("Loan Amount") DESC NULLS LAST LIMIT 3
--? Which region has the most applications?
/*first*/ SELECT "Region" FROM "Pipeline Export" GROUP BY "Region" ORDER BY count(*) DESC NULLS LAST
--? Which region has the most applications? >> and the fewest
/*first*/ SELECT "Region" FROM "Pipeline Export" GROUP BY "Region" ORDER BY count(*) ASC NULLS LAST
--? Which channel has the highest withdrawal rate?
/*first*/ SELECT "Channel" FROM "Pipeline Export" GROUP BY "Channel" ORDER BY count(*) FILTER (WHERE "Stage"='Withdrawn')/count(*) DESC NULLS LAST
--? How many borrowers are in arrears?
--? commission paid to brokers last month
