-- today: 2025-01-09
CREATE TABLE recipients AS SELECT 'U'||upper(left(md5(i::VARCHAR),11)) AS recipient_uei, ['Alder','Brookfield','Canyon','Delmar','Elkhorn','Foxridge','Granite','Halston','Ironwood','Juniper'][1+i%10]||[' State University',' County',' Community Alliance',' Technologies LLC'][1+i//10] AS "recipient_legal_name", ['Institution of Higher Education','Local Government','Nonprofit with 501(c)(3) Status','Small Business'][1+i//10] AS "business_types_description", ['Colorado','Texas','Oregon','Georgia','Maine','Nevada','Texas'][1+i%7] AS "recipient_state_name", num(i,'cd',1,7) AS recipient_congressional_district, CASE WHEN rnd(i,'r')<.35 THEN 'Y' ELSE 'N' END AS "rural_indicator" FROM range(40) t(i);
CREATE TABLE assistance_listings AS FROM (VALUES ('AL-101','Clean Water Research','Office of Water'),('AL-102','Wetland Restoration','Office of Water'),('AL-201','Air Quality Monitoring','Office of Air'),('AL-202','Diesel Emissions Reduction','Office of Air'),('AL-301','Brownfields Cleanup','Office of Land'),('AL-302','Recycling Infrastructure','Office of Land'),('AL-401','Environmental Education','Office of Outreach')) t(listing_number,"program_title","awarding_office_name");
CREATE TABLE awards AS SELECT 'GR'||(840000+i) AS award_id_fain, 'U'||upper(left(md5(floor(rnd(i,'r')**1.3*40)::INT::VARCHAR),11)) AS recipient_uei, pick(i,'l',['AL-301','AL-101','AL-202','AL-201','AL-302','AL-102','AL-401']) AS listing_number, DATE '2021-01-04'+num(i,'d',0,1455)::INT AS "action_date", "action_date"+30 AS period_of_performance_start_date, "action_date"+30+365*num(i,'e',1,4)::INT AS "period_of_performance_end_date", pick(i,'t',['PROJECT GRANT','COOPERATIVE AGREEMENT','FORMULA GRANT']) AS "assistance_type_description", round(25000+rnd(i,'a')**3*1900000,-2) AS "federal_action_obligation", round("federal_action_obligation"*pick(i,'m',[0,.1,.25,.5]),2) AS "non_federal_funding_amount", "federal_action_obligation"+"non_federal_funding_amount" AS "total_funding_amount", round("federal_action_obligation"*least(1,(DATE '2025-01-01'-"action_date")/("period_of_performance_end_date"-"action_date"))*(.8+rnd(i,'o')*.2),2) AS "total_outlayed_amount", CASE WHEN rnd(i,'x')<.04 THEN 'Terminated' WHEN "period_of_performance_end_date"<'2025-01-01' THEN 'Closed' ELSE 'Active' END AS "award_status", CASE WHEN "assistance_type_description"='FORMULA GRANT' OR rnd(i,'c')<.1 THEN 'N' ELSE 'Y' END AS "competed_flag", pick(i,'de',['TO SUPPORT FIELD SAMPLING AND ANALYSIS','PLANNING AND DESIGN ACTIVITIES','PURCHASE OF EQUIPMENT AND STAFF TRAINING','PILOT PROJECT, PHASE II']) AS award_description FROM range(1,1301) t(i);
--? How much did we award in 2024?
SELECT sum("federal_action_obligation") FROM awards JOIN recipients USING(recipient_uei) JOIN assistance_listings USING(listing_number) WHERE year("action_date")=2024
--? number of active grants
SELECT count(*) FROM awards JOIN recipients USING(recipient_uei) JOIN assistance_listings USING(listing_number) WHERE "award_status"='Active'
--? federal funding by program
SELECT sum("federal_action_obligation") FROM awards JOIN recipients USING(recipient_uei) JOIN assistance_listings USING(listing_number) GROUP BY "program_title"
--? Average grant size for small businesses
SELECT avg("federal_action_obligation") FROM awards JOIN recipients USING(recipient_uei) JOIN assistance_listings USING(listing_number) WHERE "business_types_description"='Small Business'
SELECT avg("total_funding_amount") FROM awards JOIN recipients USING(recipient_uei) JOIN assistance_listings USING(listing_number) WHERE "business_types_description"='Small Business'
--? How many grants went to Texas in 2023?
SELECT count(*) FROM awards JOIN recipients USING(recipient_uei) JOIN assistance_listings USING(listing_number) WHERE "recipient_state_name"='Texas' AND year("action_date")=2023
--? awards made last month
SELECT count(*) FROM awards JOIN recipients USING(recipient_uei) JOIN assistance_listings USING(listing_number) WHERE "action_date">='2024-12-01'
SELECT sum("federal_action_obligation") FROM awards JOIN recipients USING(recipient_uei) JOIN assistance_listings USING(listing_number) WHERE "action_date">='2024-12-01'
--? Total obligated to Alder State University
SELECT sum("federal_action_obligation") FROM awards JOIN recipients USING(recipient_uei) JOIN assistance_listings USING(listing_number) WHERE "recipient_legal_name"='Alder State University'
--? how many cooperative agreements per office
SELECT count(*) FROM awards JOIN recipients USING(recipient_uei) JOIN assistance_listings USING(listing_number) WHERE "assistance_type_description" LIKE 'COOP%' GROUP BY "awarding_office_name"
--? How much has actually gone out the door?
SELECT sum("total_outlayed_amount") FROM awards JOIN recipients USING(recipient_uei) JOIN assistance_listings USING(listing_number)
--? how much match did grantees put up for brownfields
SELECT sum("non_federal_funding_amount") FROM awards JOIN recipients USING(recipient_uei) JOIN assistance_listings USING(listing_number) WHERE "program_title" LIKE 'Brown%'
--? How many grants run out this year?
SELECT count(*) FROM awards JOIN recipients USING(recipient_uei) JOIN assistance_listings USING(listing_number) WHERE year("period_of_performance_end_date")=2025
SELECT count(*) FROM awards JOIN recipients USING(recipient_uei) JOIN assistance_listings USING(listing_number) WHERE year("period_of_performance_end_date")=2025 AND "award_status"='Active'
--? how much have we given to charities
SELECT sum("federal_action_obligation") FROM awards JOIN recipients USING(recipient_uei) JOIN assistance_listings USING(listing_number) WHERE "business_types_description" LIKE 'Nonp%'
SELECT sum("total_outlayed_amount") FROM awards JOIN recipients USING(recipient_uei) JOIN assistance_listings USING(listing_number) WHERE "business_types_description" LIKE 'Nonp%'
--? What share of federal dollars goes to rural recipients?
/*among*/ SELECT sum("federal_action_obligation") FILTER ("rural_indicator"='Y')/sum("federal_action_obligation") FROM awards JOIN recipients USING(recipient_uei) JOIN assistance_listings USING(listing_number)
--? percent of awards that were competed
/*among*/ SELECT avg(CASE WHEN "competed_flag"='Y' THEN 1 ELSE 0 END) FROM awards JOIN recipients USING(recipient_uei) JOIN assistance_listings USING(listing_number)
--? Termination rate by program
SELECT avg(CASE WHEN "award_status"='Terminated' THEN 1 ELSE 0 END) FROM awards JOIN recipients USING(recipient_uei) JOIN assistance_listings USING(listing_number) GROUP BY "program_title"
--? obligations by year
SELECT sum("federal_action_obligation") FROM awards JOIN recipients USING(recipient_uei) JOIN assistance_listings USING(listing_number) GROUP BY year("action_date")
--? Did we make more grants in 2024 than 2023?
/*among*/ SELECT (SELECT count(*) FROM awards JOIN recipients USING(recipient_uei) JOIN assistance_listings USING(listing_number) WHERE year("action_date")=2024), (SELECT count(*) FROM awards JOIN recipients USING(recipient_uei) JOIN assistance_listings USING(listing_number) WHERE year("action_date")=2023)
/*among*/ SELECT (SELECT count(*) FROM awards JOIN recipients USING(recipient_uei) JOIN assistance_listings USING(listing_number) WHERE year("action_date")=2024) - (SELECT count(*) FROM awards JOIN recipients USING(recipient_uei) JOIN assistance_listings USING(listing_number) WHERE year("action_date")=2023)
/*among*/ SELECT (SELECT count(*) FROM awards JOIN recipients USING(recipient_uei) JOIN assistance_listings USING(listing_number) WHERE year("action_date")=2024) / (SELECT count(*) FROM awards JOIN recipients USING(recipient_uei) JOIN assistance_listings USING(listing_number) WHERE year("action_date")=2023) - 1
--? Colorado vs Oregon, federal dollars awarded
/*among*/ SELECT (SELECT sum("federal_action_obligation") FROM awards JOIN recipients USING(recipient_uei) JOIN assistance_listings USING(listing_number) WHERE "recipient_state_name"='Colorado'), (SELECT sum("federal_action_obligation") FROM awards JOIN recipients USING(recipient_uei) JOIN assistance_listings USING(listing_number) WHERE "recipient_state_name"='Oregon')
/*among*/ SELECT (SELECT sum("federal_action_obligation") FROM awards JOIN recipients USING(recipient_uei) JOIN assistance_listings USING(listing_number) WHERE "recipient_state_name"='Colorado') - (SELECT sum("federal_action_obligation") FROM awards JOIN recipients USING(recipient_uei) JOIN assistance_listings USING(listing_number) WHERE "recipient_state_name"='Oregon')
--? Top 5 grantees by money awarded
SELECT "recipient_legal_name" FROM awards JOIN recipients USING(recipient_uei) JOIN assistance_listings USING(listing_number) GROUP BY "recipient_legal_name" ORDER BY sum("federal_action_obligation") DESC LIMIT 5
--? Which program made the fewest awards in 2024?
/*first*/ SELECT "program_title" FROM awards JOIN recipients USING(recipient_uei) JOIN assistance_listings USING(listing_number) WHERE year("action_date")=2024 GROUP BY "program_title" ORDER BY count(*)
--? How much did we award in 2024? >> by state
SELECT sum("federal_action_obligation") FROM awards JOIN recipients USING(recipient_uei) JOIN assistance_listings USING(listing_number) WHERE year("action_date")=2024 GROUP BY "recipient_state_name"
--? number of active grants >> only wetland restoration
SELECT count(*) FROM awards JOIN recipients USING(recipient_uei) JOIN assistance_listings USING(listing_number) WHERE "award_status"='Active' AND "program_title" LIKE 'Wet%'
--? Total obligated to Alder State University >> how many awards is that?
SELECT count(*) FROM awards JOIN recipients USING(recipient_uei) JOIN assistance_listings USING(listing_number) WHERE "recipient_legal_name"='Alder State University'
--? How many applications did we turn down?
--? jobs created by program
