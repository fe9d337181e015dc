-- today: 2025-09-05
-- weight: 3
CREATE TABLE scorecard AS SELECT 2023+m//12 "Year", strftime(make_date(2023,1+m%12,1),'%b') "Month", 'S'||(5100+s) "Supplier #", ['Apex Castings','Borealis Steel','Chang Precision','Dunmore Plastics','Eagle Fasteners','Ferro Forge','Gulf Polymers','Hanover Seals','Indus Wire','Jade Circuits','Kappa Bearings','Lakeside Carton','Monarch Springs','Nova Coatings','Orion Cable','Pacific Foam'][s+1] "Supplier", ['Metals','Metals','Machined Parts','Plastics','Hardware','Metals','Plastics','Hardware','Electrical','Electrical','Machined Parts','Packaging','Hardware','Machined Parts','Electrical','Packaging'][s+1] "Commodity", ['Mexico','Canada','Taiwan','India'][1+s%4] "Origin", 'Tier '||(1+s%3) "Tier", ['Dana Wolfe','Eli Grant','Mona Shah'][1+s//6] "Buyer", num(i,'d',8,45) "# Deliveries", floor("# Deliveries"*rnd(i,'l')*(.08+rnd(s,'l')*.35))::INT "# Late", "# Deliveries"*num(i,'u',200,600) "Units Received", floor("Units Received"*rnd(i,'r')*rnd(s,'r')*.03)::INT "Units Rejected", round("Units Received"*(1+rnd(s,'p')*9)*(1+m*.004),2) "Spend $", round("Spend $"*rnd(i,'sv')*.03,2) "Savings $", num(s,'lt',10,50)+num(i,'lt',0,8) "Avg Lead Time (days)", floor(rnd(i,'n')**3*4)::INT "NCRs Raised", round(100-80*"# Late"/"# Deliveries"-700*"Units Rejected"/"Units Received"-"NCRs Raised"*2,1) "Overall Score", CASE WHEN "Overall Score">=88 THEN 'Green' WHEN "Overall Score">=75 THEN 'Amber' ELSE 'Red' END "RAG" FROM (SELECT i,i%16 s,i//16 m FROM range(512) t(i));
--? What did we spend last month?
SELECT sum("Spend $") FROM scorecard WHERE "Year"=2025 AND "Month"='Aug'
--? spend by commodity in 2024
SELECT sum("Spend $") FROM scorecard WHERE "Year"=2024 GROUP BY Commodity
--? How many late deliveries this year?
SELECT sum("# Late") FROM scorecard WHERE "Year"=2025
--? average score for Ferro Forge
SELECT avg("Overall Score") FROM scorecard WHERE Supplier='Ferro Forge'
--? How many suppliers does Mona look after?
SELECT count(DISTINCT Supplier) FROM scorecard WHERE Buyer='Mona Shah'
--? savings by buyer this year
SELECT sum("Savings $") FROM scorecard WHERE "Year"=2025 GROUP BY Buyer
--? Average lead time from Taiwan
SELECT avg("Avg Lead Time (days)") FROM scorecard WHERE Origin='Taiwan'
SELECT sum("Avg Lead Time (days)"*"# Deliveries")/sum("# Deliveries") FROM scorecard WHERE Origin='Taiwan'
--? how many suppliers were green in July 2025
SELECT count(*) FROM scorecard WHERE RAG='Green' AND "Year"=2025 AND "Month"='Jul'
--? NCRs raised on plastics in 2023
SELECT sum("NCRs Raised") FROM scorecard WHERE Commodity='Plastics' AND "Year"=2023
--? Units received from Jade Circuits
SELECT sum("Units Received") FROM scorecard WHERE Supplier='Jade Circuits'
--? total deliveries by tier
SELECT sum("# Deliveries") FROM scorecard GROUP BY Tier
--? who sends us the most duff parts?
/*first*/ SELECT Supplier FROM scorecard GROUP BY 1 ORDER BY sum("Units Rejected") DESC
/*first*/ SELECT Supplier FROM scorecard GROUP BY 1 ORDER BY sum("Units Rejected")/sum("Units Received") DESC
--? How long do we wait for an order from Apex?
SELECT avg("Avg Lead Time (days)") FROM scorecard WHERE Supplier='Apex Castings'
SELECT sum("Avg Lead Time (days)"*"# Deliveries")/sum("# Deliveries") FROM scorecard WHERE Supplier='Apex Castings'
--? What percent of deliveries are late?
/*among*/ SELECT sum("# Late")/sum("# Deliveries") FROM scorecard
--? reject rate by commodity
SELECT sum("Units Rejected")/sum("Units Received") FROM scorecard GROUP BY Commodity
--? Mexico's share of spend this year
/*among*/ SELECT sum("Spend $") FILTER(Origin='Mexico')/sum("Spend $") FROM scorecard WHERE "Year"=2025
--? savings as % of spend in 2024
/*among*/ SELECT sum("Savings $")/sum("Spend $") FROM scorecard WHERE "Year"=2024
--? How much did spend grow from 2023 to 2024?
/*among*/ SELECT sum("Spend $") FILTER("Year"=2024)/sum("Spend $") FILTER("Year"=2023)-1 FROM scorecard
/*among*/ SELECT sum("Spend $") FILTER("Year"=2024)-sum("Spend $") FILTER("Year"=2023) FROM scorecard
/*among*/ SELECT sum("Spend $") FROM scorecard WHERE "Year"<2025 GROUP BY "Year"
--? late deliveries by month this year
SELECT sum("# Late") FROM scorecard WHERE "Year"=2025 GROUP BY "Month"
--? Does Orion Cable score better than Indus Wire?
/*among*/ SELECT avg("Overall Score") FROM scorecard WHERE Supplier IN ('Orion Cable','Indus Wire') GROUP BY Supplier
--? NCRs year by year
SELECT sum("NCRs Raised") FROM scorecard GROUP BY "Year"
--? Top 5 suppliers by spend
SELECT Supplier FROM scorecard GROUP BY 1 ORDER BY sum("Spend $") DESC LIMIT 5
--? Which supplier had the lowest score last month?
/*first*/ SELECT Supplier FROM scorecard WHERE "Year"=2025 AND "Month"='Aug' ORDER BY "Overall Score"
--? commodity with the longest lead time
/*first*/ SELECT Commodity FROM scorecard GROUP BY 1 ORDER BY avg("Avg Lead Time (days)") DESC
--? Which buyer saved the most in 2024?
/*first*/ SELECT Buyer FROM scorecard WHERE "Year"=2024 GROUP BY 1 ORDER BY sum("Savings $") DESC
--? Top 5 suppliers by spend >> this year only
SELECT Supplier FROM scorecard WHERE "Year"=2025 GROUP BY 1 ORDER BY sum("Spend $") DESC LIMIT 5
--? How many late deliveries this year? >> by origin
SELECT sum("# Late") FROM scorecard WHERE "Year"=2025 GROUP BY Origin
--? average score for Ferro Forge >> and Kappa Bearings?
SELECT avg("Overall Score") FROM scorecard WHERE Supplier='Kappa Bearings'
--? When does the Gulf Polymers contract expire?
--? payment terms by supplier
