-- today: 2025-09-04
CREATE TABLE contracts AS SELECT 'SP-'||(4100+i) "Project #", DATE '2024-01-02'+num(i,'d',0,607)::INT "Contract Signed", pick(i,'r',['Dana Ruiz','Colt Barker','Mina Shah','Theo Grant','Lacey Wu','Omar Reed']) "Closer", pick(i,'l',['Door Knock','Referral','Facebook','Website','Home Show']) "Lead Origin", pick(i,'c',['Phoenix','Mesa','Tucson','Chandler','Flagstaff']) "Site City", pick(i,'f',['Loan','Cash','Lease']) "Finance Type", num(i,'p',12,36) "Panel Qty", round("Panel Qty"*0.41,2) "System Size (kW)", CASE WHEN rnd(i,'b')<0.3 THEN 'Yes' ELSE 'No' END "Battery", num(i,'w',260,350)/100 "PPW", round("System Size (kW)"*1000*PPW+if(Battery='Yes',11500,0)) "Contract Price", CASE WHEN rnd(i,'x')<0.14 THEN 'Cancelled' WHEN "Contract Signed"+num(i,'t',30,110)::INT<='2025-08-31' THEN 'Installed' ELSE pick(i,'s',['Permitting','Site Survey','Scheduled']) END "Project Stage", if("Project Stage"='Installed',"Contract Signed"+num(i,'t',30,110)::INT,NULL) "Install Date", if("Project Stage"='Cancelled',0,round("Contract Price"*0.06,2)) "Comm Amt", if("Project Stage"='Cancelled',pick(i,'y',['Credit declined','Changed mind','Roof condition','HOA refused']),NULL) "Cxl Reason" FROM range(1,1101) t(i);
--? How many contracts did we sign last month?
SELECT count(*) FROM contracts WHERE "Contract Signed">='2025-08-01'
SELECT count(*) FROM contracts WHERE "Contract Signed">='2025-08-01' AND "Project Stage"<>'Cancelled'
--? average system size
SELECT avg("System Size (kW)") FROM contracts
--? Total contract value this year
SELECT sum("Contract Price") FROM contracts WHERE year("Contract Signed")=2025
SELECT sum("Contract Price") FROM contracts WHERE year("Contract Signed")=2025 AND "Project Stage"<>'Cancelled'
--? projects by stage
SELECT count(*) FROM contracts GROUP BY "Project Stage"
--? How many installs in July?
SELECT count(*) FROM contracts WHERE strftime("Install Date",'%Y-%m')='2025-07'
--? Mina's commission this year
SELECT sum("Comm Amt") FROM contracts WHERE Closer='Mina Shah' AND year("Contract Signed")=2025
--? how many cash deals in Tucson
SELECT count(*) FROM contracts WHERE "Finance Type"='Cash' AND "Site City"='Tucson'
SELECT count(*) FROM contracts WHERE "Finance Type"='Cash' AND "Site City"='Tucson' AND "Project Stage"<>'Cancelled'
--? Why do customers back out?
SELECT count(*) FROM contracts WHERE "Cxl Reason" IS NOT NULL GROUP BY "Cxl Reason"
/*first*/ SELECT "Cxl Reason" FROM contracts WHERE "Cxl Reason" IS NOT NULL GROUP BY 1 ORDER BY count(*) DESC
--? how long from signing to getting on the roof?
SELECT avg("Install Date"-"Contract Signed") FROM contracts
--? what do we charge per watt on average
SELECT avg(PPW) FROM contracts
SELECT sum(PPW*"Panel Qty")/sum("Panel Qty") FROM contracts
--? how many jobs are in our backlog?
SELECT count(*) FROM contracts WHERE "Project Stage" NOT IN ('Installed','Cancelled')
--? Where do our customers hear about us?
SELECT count(*) FROM contracts GROUP BY "Lead Origin"
--? battery attach rate
/*among*/ SELECT avg((Battery='Yes')::INT) FROM contracts
/*among*/ SELECT avg((Battery='Yes')::INT) FROM contracts WHERE "Project Stage"<>'Cancelled'
--? Cancellation rate by closer
SELECT avg(("Project Stage"='Cancelled')::INT) FROM contracts GROUP BY Closer
--? What share of contract value comes from referrals?
/*among*/ SELECT sum("Contract Price") FILTER("Lead Origin"='Referral')/sum("Contract Price") FROM contracts
/*among*/ SELECT sum("Contract Price") FILTER("Lead Origin"='Referral')/sum("Contract Price") FROM contracts WHERE "Project Stage"<>'Cancelled'
--? kW installed per month in 2025
SELECT sum("System Size (kW)") FROM contracts WHERE year("Install Date")=2025 GROUP BY month("Install Date")
--? Are loan deals bigger than cash deals on average?
/*among*/ SELECT avg("Contract Price") FROM contracts WHERE "Finance Type" IN ('Loan','Cash') GROUP BY "Finance Type"
/*among*/ SELECT avg("System Size (kW)") FROM contracts WHERE "Finance Type" IN ('Loan','Cash') GROUP BY "Finance Type"
--? contracts signed Q2 2025 vs Q2 2024
/*among*/ SELECT count(*) FROM contracts WHERE quarter("Contract Signed")=2 GROUP BY year("Contract Signed")
--? Top 3 closers by contract value
SELECT Closer FROM contracts GROUP BY 1 ORDER BY sum("Contract Price") DESC LIMIT 3
SELECT Closer FROM contracts WHERE "Project Stage"<>'Cancelled' GROUP BY 1 ORDER BY sum("Contract Price") DESC LIMIT 3
--? which city has the fewest projects
/*first*/ SELECT "Site City" FROM contracts GROUP BY 1 ORDER BY count(*)
--? How many installs in July? >> and June?
SELECT count(*) FROM contracts WHERE strftime("Install Date",'%Y-%m')='2025-06'
--? average system size >> split by city
SELECT avg("System Size (kW)") FROM contracts GROUP BY "Site City"
--? Mina's commission this year >> what about Theo
SELECT sum("Comm Amt") FROM contracts WHERE Closer='Theo Grant' AND year("Contract Signed")=2025
--? What's our gross margin per install?
--? which panel brand do we sell most
