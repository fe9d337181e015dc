-- today: 2025-11-04
-- weight: 3
CREATE TABLE contract_register AS SELECT 'CW'||(2100+i) AS "Contract ID", pick(i,'s',['Apex','Bluestone','Cardinal','Drayton','Evergreen','Foxley','Granite','Halcyon','Ironbridge','Juno'])||' '||pick(i,'s2',['Ltd','Partners','Solutions']) AS "Supplier Name", pick(i,'c',['IT & Telecoms','Facilities','Logistics','Packaging','Marketing','Utilities','Travel']) AS Category, pick(i,'o',['Claire Munro','Dev Anand','Eoin Byrne','Freya Holm','Gina Russo']) AS "Contract Owner", pick(i,'r',['Tender','Framework','Direct Award']) AS "Sourcing Route", DATE '2021-01-04'+num(i,'d',0,1760)::INT AS "Start Date", pick(i,'t',[36,24,12,60]) AS "Term (Months)", ("Start Date"+to_months("Term (Months)"))::DATE-1 AS "End Date", CASE WHEN "End Date"<'2025-11-04' THEN 'Expired' ELSE 'Active' END AS Status, round(5000+rnd(i,'v')**3*480000,-1) AS "Annual Value (EUR)", "Annual Value (EUR)"*"Term (Months)"/12 AS "Total Contract Value (EUR)", round("Annual Value (EUR)"*least("Term (Months)"/12,(DATE '2025-11-01'-"Start Date")/365)*(.7+rnd(i,'sp')*.45),2) AS "Spend to Date (EUR)", round("Annual Value (EUR)"*rnd(i,'sv')*.12) AS "Negotiated Savings (EUR)", pick(i,'a',['No','Yes']) AS "Auto Renew", pick(i,'n',[90,30,60,180]) AS "Notice Days", pick(i,'p',['Net 30','Net 60','Net 45']) AS "Payment Terms", pick(i,'k',['1 - Low','2 - Medium','3 - High']) AS "Risk Rating", CASE WHEN rnd(i,'e')<.8 THEN num(i,'es',45,99) END AS "Performance Score" FROM range(460) t(i);
--? How many active contracts do we have?
SELECT count(*) FROM contract_register WHERE Status='Active'
--? annual value of active contracts by category
SELECT sum("Annual Value (EUR)") FROM contract_register WHERE Status='Active' GROUP BY Category
--? Spend to date on logistics
SELECT sum("Spend to Date (EUR)") FROM contract_register WHERE Category='Logistics'
--? contracts started this year
SELECT count(*) FROM contract_register WHERE year("Start Date")=2025
--? Average performance score for high risk contracts
SELECT avg("Performance Score") FROM contract_register WHERE "Risk Rating"='3 - High'
--? savings by owner
SELECT sum("Negotiated Savings (EUR)") FROM contract_register GROUP BY "Contract Owner"
--? How many contracts expired last month?
SELECT count(*) FROM contract_register WHERE strftime("End Date",'%Y%m')='202510'
--? How many deals run out next year?
SELECT count(*) FROM contract_register WHERE year("End Date")=2026
--? how many live agreements roll over by themselves
SELECT count(*) FROM contract_register WHERE Status='Active' AND "Auto Renew"='Yes'
--? Who's had the most money out of us?
/*first*/ SELECT "Supplier Name" FROM contract_register GROUP BY 1 ORDER BY sum("Spend to Date (EUR)") DESC
--? how long do we usually sign up for
SELECT avg("Term (Months)") FROM contract_register
SELECT median("Term (Months)") FROM contract_register
--? How many did we hand out without competition?
SELECT count(*) FROM contract_register WHERE "Sourcing Route"='Direct Award'
--? What percent of contracts are high risk?
/*among*/ SELECT avg(("Risk Rating"='3 - High')::INT) FROM contract_register
/*among*/ SELECT avg(("Risk Rating"='3 - High')::INT) FROM contract_register WHERE Status='Active'
--? savings as % of annual value by sourcing route
SELECT sum("Negotiated Savings (EUR)")/sum("Annual Value (EUR)") FROM contract_register GROUP BY "Sourcing Route"
--? Facilities share of spend
/*among*/ SELECT sum("Spend to Date (EUR)") FILTER(Category='Facilities')/sum("Spend to Date (EUR)") FROM contract_register
--? new contracts per year
SELECT count(*) FROM contract_register GROUP BY year("Start Date")
--? Do tenders score better than direct awards?
/*among*/ SELECT avg("Performance Score") FROM contract_register WHERE "Sourcing Route"<>'Framework' GROUP BY "Sourcing Route"
--? total contract value started in 2023 vs 2024
/*among*/ SELECT sum("Total Contract Value (EUR)") FROM contract_register WHERE year("Start Date") IN (2023,2024) GROUP BY year("Start Date")
--? Top 5 suppliers by total contract value
SELECT "Supplier Name" FROM contract_register GROUP BY 1 ORDER BY sum("Total Contract Value (EUR)") DESC LIMIT 5
--? Which category has the worst performance score?
/*first*/ SELECT Category FROM contract_register GROUP BY 1 ORDER BY avg("Performance Score")
--? How many active contracts do we have? >> how many of those are Freya's
SELECT count(*) FROM contract_register WHERE Status='Active' AND "Contract Owner"='Freya Holm'
--? savings by owner >> total
SELECT sum("Negotiated Savings (EUR)") FROM contract_register
--? Spend to date on logistics >> packaging?
SELECT sum("Spend to Date (EUR)") FROM contract_register WHERE Category='Packaging'
--? How much have we claimed in penalties?
--? spend by supplier country
