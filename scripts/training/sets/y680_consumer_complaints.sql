-- today: 2025-05-06
-- weight: 3
CREATE TABLE _c AS SELECT i, DATE '2023-05-01'+num(i,'d',0,730)::INT d, num(i,'n',1,45)+CASE WHEN rnd(i,'sl')<0.1 THEN 40 ELSE 0 END n, d+n::INT>DATE '2025-04-30' op, CASE WHEN NOT op THEN pick(i,'o',['Not upheld','Upheld','Upheld','Withdrawn']) END o FROM range(1,2401) t(i);
CREATE TABLE "Complaints register" AS SELECT 'CMP-'||(52000+i) "Case reference", d "Date received", CASE WHEN NOT op THEN d+n::INT END "Date of final response", pick(i,'p',['Current accounts','Credit cards','Mortgages','Savings and ISAs','Personal loans','Travel insurance']) "Product/service grouping", pick(i,'r',['Errors / not following instructions','Delays / timescales','Disputes over sums / charges','Fraud and scams','Staff conduct','Arrears related']) "Root cause category", pick(i,'v',['Telephone','Web form','Branch','Email','Letter']) "Submitted via", pick(i,'rg',['London','North','Midlands','South West','Scotland']) "Complainant region", CASE WHEN rnd(i,'vu')<0.16 THEN 'Yes' ELSE 'No' END "Vulnerable customer?", pick(i,'sv',['1 - Low','2 - Medium','3 - High']) "Impact rating", CASE WHEN op THEN 'Under investigation' ELSE 'Closed' END "Case stage", o "Decision", CASE WHEN NOT op THEN n END "Elapsed days to close", CASE WHEN op THEN NULL WHEN n<=56 THEN 'Yes' ELSE 'No' END "Timely response?", CASE WHEN o='Upheld' THEN round(20+rnd(i,'a')**4*1900,2) WHEN NOT op THEN 0 END "Redress paid (£)", CASE WHEN o='Not upheld' AND rnd(i,'f')<0.2 THEN 'Yes' ELSE 'No' END "Referred to Ombudsman?", pick(i,'h',['Priya Nair','Tom Ashby','Gwen Lloyd','Marcus Bell','Sana Iqbal','Rob Keane']) "Case owner", pick(i,'tx',['Customer unhappy with explanation given','Called several times with no call back','Wants the matter reviewed by a manager',NULL,'Asked for written reply']) "Complaint narrative" FROM _c;
--? How many complaints did we get last month?
SELECT count(*) FROM "Complaints register" WHERE "Date received">='2025-04-01'
--? complaints by product this year
SELECT count(*) FROM "Complaints register" WHERE year("Date received")=2025 GROUP BY "Product/service grouping"
--? Total redress on mortgages
SELECT sum("Redress paid (£)") FROM "Complaints register" WHERE "Product/service grouping"='Mortgages'
--? how many are still open
SELECT count(*) FROM "Complaints register" WHERE "Case stage"<>'Closed'
--? How many scam complaints in 2024?
SELECT count(*) FROM "Complaints register" WHERE "Root cause category"='Fraud and scams' AND year("Date received")=2024
--? average days to close by handler
SELECT avg("Elapsed days to close") FROM "Complaints register" GROUP BY "Case owner"
--? high impact complaints from vulnerable customers, how many
SELECT count(*) FROM "Complaints register" WHERE "Impact rating"='3 - High' AND "Vulnerable customer?"='Yes'
--? How many came in by phone?
SELECT count(*) FROM "Complaints register" WHERE "Submitted via"='Telephone'
--? How much compensation have we handed out?
SELECT sum("Redress paid (£)") FROM "Complaints register"
--? How long do people wait for an answer?
SELECT avg("Elapsed days to close") FROM "Complaints register"
SELECT median("Elapsed days to close") FROM "Complaints register"
--? how many times did we miss the deadline
SELECT count(*) FROM "Complaints register" WHERE "Timely response?"='No'
--? Who has the biggest backlog?
/*first*/ SELECT "Case owner" FROM "Complaints register" WHERE "Case stage"<>'Closed' GROUP BY 1 ORDER BY count(*) DESC
--? uphold rate by product
SELECT avg((Decision='Upheld')::INT) FROM "Complaints register" GROUP BY "Product/service grouping"
SELECT count(*) FILTER(Decision='Upheld')/count(*) FROM "Complaints register" GROUP BY "Product/service grouping"
SELECT avg((Decision='Upheld')::INT) FROM "Complaints register" WHERE Decision<>'Withdrawn' GROUP BY "Product/service grouping"
--? What percent go to the ombudsman?
/*among*/ SELECT avg(("Referred to Ombudsman?"='Yes')::INT) FROM "Complaints register"
/*among*/ SELECT avg(("Referred to Ombudsman?"='Yes')::INT) FROM "Complaints register" WHERE "Case stage"='Closed'
--? What share did we answer on time?
/*among*/ SELECT avg(("Timely response?"='Yes')::INT) FROM "Complaints register"
/*among*/ SELECT count(*) FILTER("Timely response?"='Yes')/count(*) FROM "Complaints register"
--? complaints per quarter in 2024
SELECT count(*) FROM "Complaints register" WHERE year("Date received")=2024 GROUP BY quarter("Date received")
--? Did we get more complaints in Q1 2025 than Q1 2024?
/*among*/ SELECT count(*) FROM "Complaints register" WHERE quarter("Date received")=1 GROUP BY year("Date received")
--? Is Priya faster than Tom at closing cases?
/*among*/ SELECT avg("Elapsed days to close") FROM "Complaints register" WHERE "Case owner" IN ('Priya Nair','Tom Ashby') GROUP BY "Case owner"
--? top 3 causes of complaints
SELECT "Root cause category" FROM "Complaints register" GROUP BY 1 ORDER BY count(*) DESC LIMIT 3
--? Which region complains least?
/*first*/ SELECT "Complainant region" FROM "Complaints register" GROUP BY 1 ORDER BY count(*)
--? How many complaints did we get last month? >> by channel
SELECT count(*) FROM "Complaints register" WHERE "Date received">='2025-04-01' GROUP BY "Submitted via"
--? Total redress on mortgages >> and credit cards?
SELECT sum("Redress paid (£)") FROM "Complaints register" WHERE "Product/service grouping"='Credit cards'
--? how many are still open >> only Gwen's
SELECT count(*) FROM "Complaints register" WHERE "Case stage"<>'Closed' AND "Case owner"='Gwen Lloyd'
--? How many cases did the ombudsman overturn?
--? average satisfaction score after a complaint
