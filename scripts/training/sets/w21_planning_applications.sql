-- today: 2025-10-06
CREATE TABLE _a AS SELECT i, DATE '2023-01-03'+(i*1000//2400)::INT r, pick(i,'t',['Householder','Full','Tree Works','Listed Building Consent','Advertisement','Outline']) t, r+num(i,'v',0,12)::INT v, v+CASE WHEN t IN ('Full','Outline') THEN num(i,'d',45,170) ELSE num(i,'d',25,72) END::INT d, d<'2025-10-01' AND rnd(i,'p')>0.02 done FROM range(1,2401) x(i);
CREATE TABLE planning_register AS SELECT strftime(r,'%y')||'/'||lpad(i::VARCHAR,5,'0') "Application Ref", t "Application Type", num(i,'n',1,140)||' '||pick(i,'st',['Mill Lane','Station Road','The Avenue','Orchard Way','Quarry Hill']) "Site Address", pick(i,'w',['Abbeyfield','Castle','Riverside','Northgate','Elmhurst','St Marys','Thornbury']) Ward, CASE t WHEN 'Householder' THEN pick(i,'x',['Single storey rear extension','Loft conversion with dormer','Detached garage']) WHEN 'Tree Works' THEN 'Crown reduction of oak' WHEN 'Advertisement' THEN 'Illuminated fascia sign' WHEN 'Listed Building Consent' THEN 'Replacement sash windows' ELSE 'Erection of dwellings with access' END Proposal, r "Date Received", CASE WHEN v<'2025-10-01' THEN v END "Date Valid", CASE WHEN done THEN d END "Decision Date", CASE WHEN done THEN CASE WHEN rnd(i,'o')<.78 THEN 'Granted' WHEN rnd(i,'o')<.94 THEN 'Refused' ELSE 'Withdrawn' END ELSE 'Pending' END Decision, CASE WHEN done THEN d-v END "Days To Decision", pick(i,'c',['H Okafor','J Pryce','M Lindqvist','S Bhatt','T Rourke']) "Case Officer", CASE WHEN t IN ('Full','Outline') THEN num(i,'u',1,24) END "Dwellings Proposed", CASE t WHEN 'Householder' THEN 258 WHEN 'Advertisement' THEN 165 ELSE coalesce("Dwellings Proposed"*578,0) END "Fee Paid (£)", floor(rnd(i,'ob')**4*30)::INT "Objections Received", IF(rnd(i,'ca')<.22,'Y','N') "Conservation Area", IF(Decision='Refused' AND rnd(i,'ap')<.35,'Y','N') "Appeal Lodged" FROM _a;
--? How many applications did we receive last month?
SELECT count(*) FROM planning_register WHERE "Date Received">='2025-09-01'
--? total fees this year
SELECT sum("Fee Paid (£)") FROM planning_register WHERE year("Date Received")=2025
--? Applications by ward
SELECT count(*) FROM planning_register GROUP BY Ward
--? how many householder applications were refused in 2024
SELECT count(*) FROM planning_register WHERE "Application Type"='Householder' AND Decision='Refused' AND year("Decision Date")=2024
--? Average days to decision by application type
SELECT avg("Days To Decision") FROM planning_register GROUP BY "Application Type"
--? objections in Riverside
SELECT sum("Objections Received") FROM planning_register WHERE Ward='Riverside'
--? How many appeals have been lodged?
SELECT count(*) FROM planning_register WHERE "Appeal Lodged"='Y'
--? how big is our backlog?
SELECT count(*) FROM planning_register WHERE Decision='Pending'
--? How many new homes have we given the green light?
SELECT sum("Dwellings Proposed") FROM planning_register WHERE Decision='Granted'
--? how long do people wait for an answer from us?
SELECT avg("Days To Decision") FROM planning_register
SELECT avg("Days To Decision") FROM planning_register WHERE Decision<>'Withdrawn'
SELECT avg("Decision Date"-"Date Received") FROM planning_register
--? Which planner has turned down the most?
/*first*/ SELECT "Case Officer" FROM planning_register WHERE Decision='Refused' GROUP BY 1 ORDER BY count(*) DESC
--? where do the neighbours complain most
/*first*/ SELECT Ward FROM planning_register GROUP BY 1 ORDER BY sum("Objections Received") DESC
/*first*/ SELECT Ward FROM planning_register GROUP BY 1 ORDER BY avg("Objections Received") DESC
--? What's our refusal rate?
/*among*/ SELECT avg((Decision='Refused')::INT) FROM planning_register
/*among*/ SELECT avg((Decision='Refused')::INT) FROM planning_register WHERE Decision<>'Pending'
/*among*/ SELECT avg((Decision='Refused')::INT) FROM planning_register WHERE Decision IN ('Granted','Refused')
--? what share of refusals go to appeal
/*among*/ SELECT avg(("Appeal Lodged"='Y')::INT) FROM planning_register WHERE Decision='Refused'
--? Percent of fees from outline applications
/*among*/ SELECT sum("Fee Paid (£)") FILTER("Application Type"='Outline')/sum("Fee Paid (£)") FROM planning_register
--? decisions per month in 2025
SELECT count(*) FROM planning_register WHERE year("Decision Date")=2025 GROUP BY month("Decision Date")
SELECT count(*) FROM planning_register WHERE year("Decision Date")=2025 AND Decision<>'Withdrawn' GROUP BY month("Decision Date")
--? Do conservation area applications take longer?
/*among*/ SELECT avg("Days To Decision") FROM planning_register GROUP BY "Conservation Area"
--? fees 2023 vs 2024
/*among*/ SELECT sum("Fee Paid (£)") FROM planning_register WHERE year("Date Received")<2025 GROUP BY year("Date Received")
--? Top 3 wards by dwellings proposed
SELECT Ward FROM planning_register GROUP BY 1 ORDER BY sum("Dwellings Proposed") DESC LIMIT 3
--? Which case officer is slowest on average?
/*first*/ SELECT "Case Officer" FROM planning_register GROUP BY 1 ORDER BY avg("Days To Decision") DESC
--? How many applications did we receive last month? >> just tree works
SELECT count(*) FROM planning_register WHERE "Date Received">='2025-09-01' AND "Application Type"='Tree Works'
--? total fees this year >> split by ward
SELECT sum("Fee Paid (£)") FROM planning_register WHERE year("Date Received")=2025 GROUP BY Ward
--? objections in Riverside >> and Castle?
SELECT sum("Objections Received") FROM planning_register WHERE Ward='Castle'
--? How many appeals did we win?
--? affordable homes granted this year
