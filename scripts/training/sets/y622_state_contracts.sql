-- today: 2025-06-04
-- weight: 3
CREATE TABLE vendor_master AS SELECT 'VC'||(3000+i) "Vendor Customer Code", ['GRANITE','KEYSTONE','ALLIED','PINNACLE','BLUEWATER','CAPITOL','MERIDIAN','TRISTATE'][i%8+1]||' '||['PARTNERS LLC','INDUSTRIES INC','SOLUTIONS CORP','ASSOCIATES PC'][i//8+1] "Vendor Legal Name", pick(i,'s',['OH','OH','PA','MI','VA','IL']) "Vendor Address State", pick(i,'m',['NON-M/WBE','NON-M/WBE','WOMEN OWNED','MINORITY OWNED']) "M/WBE Category", CASE WHEN rnd(i,'b')<.4 THEN 'YES' ELSE 'NO' END "Certified Small Business" FROM range(32) r(i);
CREATE TABLE registered_contracts AS SELECT 'CT'||(880000+i) "Contract ID", 'VC'||(3000+floor(rnd(i,'v')**1.3*32)::INT) "Vendor Customer Code", pick(i,'a',['DEPT OF TRANSPORTATION','DEPT OF HEALTH','DEPT OF CORRECTIONS','DEPT OF EDUCATION','DEPT OF NATURAL RESOURCES','STATE POLICE']) "Contracting Agency", pick(i,'c',['CONSTRUCTION','INFORMATION TECHNOLOGY','CONSULTING SERVICES','GOODS AND COMMODITIES','JANITORIAL SERVICES','LEGAL SERVICES']) "Procurement Category", pick(i,'m',['COMPETITIVE SEALED BID','REQUEST FOR PROPOSAL','SOLE SOURCE','EMERGENCY']) "Award Method", DATE '2022-07-01'+num(i,'d',0,900)::INT "Contract Start Date", "Contract Start Date"+365*num(i,'y',1,4)::INT "Contract End Date", num(i,'o',60,2900)*1000+i*10 "Original Award Amount", round("Original Award Amount"*CASE WHEN rnd(i,'am')<.3 THEN 1+rnd(i,'g')*.5 ELSE 1 END) "Current Amount Incl Amendments", CASE WHEN "Award Method" IN ('SOLE SOURCE','EMERGENCY') THEN 1 ELSE num(i,'r',2,8) END "Number of Responses to Solicitation", CASE WHEN "Contract End Date"<DATE '2025-06-01' THEN 'EXPIRED' ELSE 'ACTIVE' END "Contract Status" FROM range(1,221) r(i);
CREATE TABLE disbursements AS SELECT 'EFT'||(7100000+i) "Document ID", "Contract ID", "Contract Start Date"+floor(rnd(i,'d')*(least("Contract End Date",DATE '2025-05-31')-"Contract Start Date"+1))::INT "Warrant Issue Date", year("Warrant Issue Date"+184) "Budget Fiscal Year", pick(i,'f',['GENERAL REVENUE FUND','FEDERAL GRANTS FUND','CAPITAL BOND FUND','SPECIAL REVENUE FUND']) "Fund Description", round("Original Award Amount"*(.005+rnd(i,'a')*.06),2) "Warrant Amount", num(i,'p',6,41) "Days From Invoice Receipt", CASE WHEN "Days From Invoice Receipt">30 THEN round("Warrant Amount"*.0002*("Days From Invoice Receipt"-30),2) ELSE 0 END "Prompt Pay Interest" FROM (SELECT i,'CT'||(880000+num(i,'c',1,220)) "Contract ID" FROM range(1,2401) r(i)) JOIN registered_contracts USING("Contract ID");
--? How much did we pay out last month?
SELECT sum("Warrant Amount") FROM disbursements WHERE "Warrant Issue Date">='2025-05-01'
--? number of active contracts
SELECT count(*) FROM registered_contracts WHERE "Contract Status"='ACTIVE'
--? Spending by agency in FY2024
SELECT sum("Warrant Amount") FROM disbursements JOIN registered_contracts USING("Contract ID") WHERE "Budget Fiscal Year"=2024 GROUP BY "Contracting Agency"
--? how much have we paid Granite Partners
SELECT sum("Warrant Amount") FROM disbursements JOIN registered_contracts USING("Contract ID") JOIN vendor_master USING("Vendor Customer Code") WHERE "Vendor Legal Name"='GRANITE PARTNERS LLC'
--? How many contracts end in 2026?
SELECT count(*) FROM registered_contracts WHERE year("Contract End Date")=2026
--? average construction contract size
SELECT avg("Current Amount Incl Amendments") FROM registered_contracts WHERE "Procurement Category"='CONSTRUCTION'
SELECT avg("Original Award Amount") FROM registered_contracts WHERE "Procurement Category"='CONSTRUCTION'
--? total paid by fund
SELECT sum("Warrant Amount") FROM disbursements GROUP BY "Fund Description"
--? How many women-owned suppliers do we have?
SELECT count(*) FROM vendor_master WHERE "M/WBE Category"='WOMEN OWNED'
--? How many no-bid deals have we signed?
SELECT count(*) FROM registered_contracts WHERE "Award Method"='SOLE SOURCE'
SELECT count(*) FROM registered_contracts WHERE "Award Method" IN ('SOLE SOURCE','EMERGENCY')
--? what have we spent on lawyers
SELECT sum("Warrant Amount") FROM disbursements JOIN registered_contracts USING("Contract ID") WHERE "Procurement Category"='LEGAL SERVICES'
--? How quickly do we pay our bills?
SELECT avg("Days From Invoice Receipt") FROM disbursements
--? how many bidders do we usually get on an RFP
SELECT avg("Number of Responses to Solicitation") FROM registered_contracts WHERE "Award Method"='REQUEST FOR PROPOSAL'
--? What share of our spend goes to small businesses?
/*among*/ SELECT sum("Warrant Amount") FILTER("Certified Small Business"='YES')/sum("Warrant Amount") FROM disbursements JOIN registered_contracts USING("Contract ID") JOIN vendor_master USING("Vendor Customer Code")
--? percent of contracts that were emergency awards
/*among*/ SELECT avg(("Award Method"='EMERGENCY')::INT) FROM registered_contracts
--? What percent of payments took more than 30 days?
/*among*/ SELECT avg(("Days From Invoice Receipt">30)::INT) FROM disbursements
--? spend by fiscal year
SELECT sum("Warrant Amount") FROM disbursements GROUP BY "Budget Fiscal Year"
--? Did we pay out more in May than April?
/*among*/ SELECT sum("Warrant Amount") FROM disbursements WHERE "Warrant Issue Date">='2025-04-01' GROUP BY month("Warrant Issue Date")
--? health vs education, total contract value
/*among*/ SELECT sum("Current Amount Incl Amendments") FROM registered_contracts WHERE "Contracting Agency" IN ('DEPT OF HEALTH','DEPT OF EDUCATION') GROUP BY "Contracting Agency"
/*among*/ SELECT sum("Original Award Amount") FROM registered_contracts WHERE "Contracting Agency" IN ('DEPT OF HEALTH','DEPT OF EDUCATION') GROUP BY "Contracting Agency"
--? Top 5 vendors by amount paid
SELECT "Vendor Legal Name" FROM disbursements JOIN registered_contracts USING("Contract ID") JOIN vendor_master USING("Vendor Customer Code") GROUP BY 1 ORDER BY sum("Warrant Amount") DESC LIMIT 5
--? which agency has paid the most interest
/*first*/ SELECT "Contracting Agency" FROM disbursements JOIN registered_contracts USING("Contract ID") GROUP BY 1 ORDER BY sum("Prompt Pay Interest") DESC
--? number of active contracts >> what are they worth?
SELECT sum("Current Amount Incl Amendments") FROM registered_contracts WHERE "Contract Status"='ACTIVE'
SELECT sum("Original Award Amount") FROM registered_contracts WHERE "Contract Status"='ACTIVE'
--? How much did we pay out last month? >> only federal money
SELECT sum("Warrant Amount") FROM disbursements WHERE "Warrant Issue Date">='2025-05-01' AND "Fund Description" LIKE 'FEDERAL%'
--? Spending by agency in FY2024 >> same for FY2025
SELECT sum("Warrant Amount") FROM disbursements JOIN registered_contracts USING("Contract ID") WHERE "Budget Fiscal Year"=2025 GROUP BY "Contracting Agency"
--? Which vendors have the worst performance ratings?
--? how much went to subcontractors
