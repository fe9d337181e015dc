-- today: 2025-04-02
-- weight: 3
CREATE TABLE _b AS SELECT i, DATE '2024-01-01'+floor((i/2001)**.9*456)::INT d, pick(i,'s',['Paid Search','Paid Social','Organic Search','Referrals','Door Knocking','Home Show']) src, rnd(i,'r')+CASE WHEN src='Referrals' THEN .15 ELSE 0 END r, d+num(i,'c',10,60)::INT cd, CASE WHEN r>.87 AND cd<DATE '2025-04-01' THEN 5 WHEN r>.7 THEN 4 WHEN r>.52 THEN 3 WHEN r>.08 THEN 2 ELSE 1 END g FROM range(1,2001) t(i);
CREATE TABLE crm_contacts_export AS SELECT 9100000+i*7 "Record ID", d "Create Date", pick(i,'o',['Alicia Moore','Ben Carver','Chloe Dunn','Diego Ramos','Farah Khan',NULL]) "Contact owner", ['1 - New','2 - Contacted','3 - Site Survey','4 - Quote Sent','5 - Customer'][g] "Lifecycle Stage", src "Original Traffic Source", pick(i,'ci',['Phoenix','Tucson','Mesa','Scottsdale','Tempe']) "City", pick(i,'p',['Solar Only','Solar + Battery','Battery Only','EV Charger']) "Product Interest", pick(i,'pt',['Residential','Residential','Residential','Commercial']) "Property Type", num(i,'b',90,480) "Avg Monthly Utility Bill ($)", least(100,(r*60)::INT+num(i,'sc',0,35)) "Contact Score", CASE WHEN g=1 THEN 0 ELSE num(i,'n',1,4)*(g-1) END "Number of times contacted", CASE WHEN g>1 THEN round(.2+rnd(i,'h')**3*50,1) END "Time to First Engagement (Hours)", CASE WHEN g>1 THEN least(cd,DATE '2025-04-01') END "Last Activity Date", CASE WHEN g>3 THEN CASE "Product Interest" WHEN 'EV Charger' THEN num(i,'q',1200,2800) WHEN 'Battery Only' THEN num(i,'q',9000,15000) WHEN 'Solar Only' THEN num(i,'q',14000,29000) ELSE num(i,'q',25000,44000) END END "Quoted Amount", CASE WHEN g=5 THEN cd END "Became a Customer Date", CASE WHEN g=5 THEN round("Quoted Amount"*(1-num(i,'di',0,6)/100)) END "Total Revenue", CASE WHEN g=5 THEN cd-d END "Days To Close", CASE WHEN g IN (2,3) AND rnd(i,'dq')<.35 THEN pick(i,'dr',['Renter','Roof shading','Credit declined','Out of area']) END "Disqualification Reason", rnd(i,'u')<.09 "Unsubscribed from all email" FROM _b;
--? How many leads came in last month?
SELECT count(*) FROM crm_contacts_export WHERE "Create Date" BETWEEN '2025-03-01' AND '2025-03-31'
--? leads by source this year
SELECT count(*) FROM crm_contacts_export WHERE year("Create Date")=2025 GROUP BY "Original Traffic Source"
--? Average quote for solar + battery
SELECT avg("Quoted Amount") FROM crm_contacts_export WHERE "Product Interest"='Solar + Battery'
--? how many new customers did we sign in February
SELECT count(*) FROM crm_contacts_export WHERE "Became a Customer Date" BETWEEN '2025-02-01' AND '2025-02-28'
--? Revenue by city
SELECT sum("Total Revenue") FROM crm_contacts_export GROUP BY City
--? How many of Ben's leads are at site survey?
SELECT count(*) FROM crm_contacts_export WHERE "Contact owner"='Ben Carver' AND "Lifecycle Stage" LIKE '3%'
--? average lead score for commercial properties
SELECT avg("Contact Score") FROM crm_contacts_export WHERE "Property Type"='Commercial'
--? How many leads are unassigned?
SELECT count(*) FROM crm_contacts_export WHERE "Contact owner" IS NULL
--? what's our speed to lead
SELECT avg("Time to First Engagement (Hours)") FROM crm_contacts_export
SELECT median("Time to First Engagement (Hours)") FROM crm_contacts_export
--? Show me the funnel
SELECT count(*) FROM crm_contacts_export GROUP BY "Lifecycle Stage"
--? how many prospects has nobody ever called?
SELECT count(*) FROM crm_contacts_export WHERE "Number of times contacted"=0
--? What do prospects typically pay for electricity?
SELECT avg("Avg Monthly Utility Bill ($)") FROM crm_contacts_export
SELECT median("Avg Monthly Utility Bill ($)") FROM crm_contacts_export
--? What's our lead to customer conversion rate?
/*among*/ SELECT count("Became a Customer Date")/count(*) FROM crm_contacts_export
--? percent of leads disqualified
/*among*/ SELECT count("Disqualification Reason")/count(*) FROM crm_contacts_export
--? What share of revenue comes from referrals?
/*among*/ SELECT sum("Total Revenue") FILTER ("Original Traffic Source"='Referrals')/sum("Total Revenue") FROM crm_contacts_export
--? new leads per month in 2024
SELECT count(*) FROM crm_contacts_export WHERE year("Create Date")=2024 GROUP BY month("Create Date")
--? Does paid search convert better than paid social?
/*among*/ SELECT count("Became a Customer Date")/count(*) FROM crm_contacts_export WHERE "Original Traffic Source" LIKE 'Paid%' GROUP BY "Original Traffic Source"
--? Phoenix vs Tucson average days to close
/*among*/ SELECT avg("Days To Close") FROM crm_contacts_export WHERE City IN ('Phoenix','Tucson') GROUP BY City
--? Which rep has brought in the most revenue?
/*first*/ SELECT "Contact owner" FROM crm_contacts_export WHERE "Contact owner" IS NOT NULL GROUP BY 1 ORDER BY sum("Total Revenue") DESC
--? most common reason for disqualifying
/*first*/ SELECT "Disqualification Reason" FROM crm_contacts_export WHERE "Disqualification Reason" IS NOT NULL GROUP BY 1 ORDER BY count(*) DESC
--? How many leads came in last month? >> from door knocking?
SELECT count(*) FROM crm_contacts_export WHERE "Create Date" BETWEEN '2025-03-01' AND '2025-03-31' AND "Original Traffic Source"='Door Knocking'
--? Revenue by city >> by product instead
SELECT sum("Total Revenue") FROM crm_contacts_export GROUP BY "Product Interest"
--? leads by source this year >> and last year
SELECT count(*) FROM crm_contacts_export WHERE year("Create Date")=2024 GROUP BY "Original Traffic Source"
--? What's our cost per lead?
--? how many panels did we install in March
