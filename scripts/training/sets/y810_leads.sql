-- today: 2025-11-02
-- weight: 3
CREATE TABLE Leads AS SELECT '00Q'||(81000+i) AS "Id", (DATE '2024-01-01'+((i-1)*670//1400)::INT) AS "CreatedDate", 'Prospect '||i AS "Company", pick(i,'16_leads3',['Web', 'Trade Show', 'Partner Referral', 'Cold Call', 'Webinar']) AS "LeadSource", pick(i,'16_leads4',['Retail', 'Healthcare', 'Construction', 'Education']) AS "Industry", pick(i,'16_leads5',['Working - Contacted', 'Closed - Not Converted', 'Closed - Converted', 'Open - Not Contacted']) AS "Status", "Status"='Closed - Converted' AS "IsConverted", pick(i,'16_leads7',['Warm', 'Cold', 'Hot']) AS "Rating", pick(i,'16_leads8',['Kim Doyle', 'Leo Marsh', 'Mina Shah', 'Ned Cole']) AS "Owner.Name", num(i,'16_leadsn9',3,500)::INT AS "NumberOfEmployees", "NumberOfEmployees"*num(i,'16_leadsn10',60,200)::INT*1000 AS "AnnualRevenue", num(i,'16_leadsn11',1,100)::INT AS "Lead_Score__c", if("Status" LIKE 'Open%',NULL,num(i,'16_leadsn12',1,72)::INT) AS "First_Response_Hrs__c", rnd(i,'16_leadsr13')<.12 AS "HasOptedOutOfEmail" FROM range(1,1401) t(i);
--? new leads last month
SELECT count(*) FROM Leads WHERE (year("CreatedDate")=2025 AND month("CreatedDate")=10)
--? leads by source
SELECT count(*) FROM Leads GROUP BY "LeadSource"
--? how many hot leads
SELECT count(*) FROM Leads WHERE "Rating"='Hot'
--? average lead score
SELECT avg("Lead_Score__c") FROM Leads
--? How many leads has Mina converted?
SELECT count(*) FROM Leads WHERE "IsConverted" AND "Owner.Name"='Mina Shah'
--? healthcare leads in 2024
SELECT count(*) FROM Leads WHERE year("CreatedDate")=2024 AND "Industry"='Healthcare'
--? webinar leads in September this year
SELECT count(*) FROM Leads WHERE (year("CreatedDate")=2025 AND month("CreatedDate")=9) AND "LeadSource"='Webinar'
--? leads with over 200 employees
SELECT count(*) FROM Leads WHERE "NumberOfEmployees">200
--? how quickly do we get back to people
SELECT avg("First_Response_Hrs__c") FROM Leads
SELECT median("First_Response_Hrs__c") FROM Leads
--? How many has nobody reached out to?
SELECT count(*) FROM Leads WHERE "Status" LIKE 'Open%'
--? how many unsubscribed
SELECT count(*) FROM Leads WHERE "HasOptedOutOfEmail"
--? which rep has most on their plate
/*first*/ SELECT "Owner.Name" FROM Leads GROUP BY "Owner.Name" ORDER BY count(*) DESC
/*first*/ SELECT "Owner.Name" FROM Leads WHERE "Status" NOT LIKE 'Closed%' GROUP BY "Owner.Name" ORDER BY count(*) DESC
--? conversion rate
/*among*/ SELECT count(*)  FILTER(WHERE "IsConverted")/count(*) FROM Leads
--? conversion rate by sector
SELECT count(*)  FILTER(WHERE "IsConverted")/count(*) FROM Leads GROUP BY "Industry"
--? share of leads from trade shows
/*among*/ SELECT count(*)  FILTER(WHERE "LeadSource"='Trade Show')/count(*) FROM Leads
--? leads per month this year
SELECT count(*) FROM Leads WHERE year("CreatedDate")=2025 GROUP BY date_trunc('month',"CreatedDate")
--? Kim vs Leo average response time
/*among*/ SELECT avg("First_Response_Hrs__c")  FILTER(WHERE "Owner.Name"='Kim Doyle'),avg("First_Response_Hrs__c")  FILTER(WHERE "Owner.Name"='Leo Marsh') FROM Leads
/*among*/ SELECT avg("First_Response_Hrs__c")  FILTER(WHERE "Owner.Name"='Kim Doyle')-avg("First_Response_Hrs__c")  FILTER(WHERE "Owner.Name"='Leo Marsh') FROM Leads
/*among*/ SELECT avg("First_Response_Hrs__c")  FILTER(WHERE "Owner.Name"='Kim Doyle')/avg("First_Response_Hrs__c")  FILTER(WHERE "Owner.Name"='Leo Marsh')-1 FROM Leads
--? Do hot leads score higher than cold ones?
/*among*/ SELECT avg("Lead_Score__c")  FILTER(WHERE "Rating"='Hot'),avg("Lead_Score__c")  FILTER(WHERE "Rating"='Cold') FROM Leads
/*among*/ SELECT avg("Lead_Score__c")  FILTER(WHERE "Rating"='Hot')-avg("Lead_Score__c")  FILTER(WHERE "Rating"='Cold') FROM Leads
/*among*/ SELECT avg("Lead_Score__c")  FILTER(WHERE "Rating"='Hot')/avg("Lead_Score__c")  FILTER(WHERE "Rating"='Cold')-1 FROM Leads
--? Which source converts best?
/*first*/ SELECT "LeadSource" FROM Leads GROUP BY "LeadSource" ORDER BY count(*)  FILTER(WHERE "IsConverted")/count(*) DESC
--? top 2 industries by leads
SELECT "Industry" FROM Leads GROUP BY "Industry" ORDER BY count(*) DESC LIMIT 2
--? new leads last month >> by owner
SELECT count(*) FROM Leads WHERE (year("CreatedDate")=2025 AND month("CreatedDate")=10) GROUP BY "Owner.Name"
--? how many hot leads >> only retail
SELECT count(*) FROM Leads WHERE "Rating"='Hot' AND "Industry"='Retail'
--? How many leads has Mina converted? >> and Ned?
SELECT count(*) FROM Leads WHERE "IsConverted" AND "Owner.Name"='Ned Cole'
--? cost per lead
--? leads by country
