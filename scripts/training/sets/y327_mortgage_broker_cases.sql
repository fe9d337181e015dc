-- today: 2025-09-03
-- weight: 3
-- offers: false
CREATE TABLE case_tracker AS SELECT 'MC-'||(7000+i) "Case Ref", DATE '2024-01-02'+num(i,'d',0,605)::INT "Enquiry Date", pick(i,'a',['Nadia Karim','Steve Poole','Emma Riley','Chris Vance','Holly Marsh']) "Adviser", pick(i,'ls',['Estate Agent','Website','Existing Client','Referral','Facebook']) "Lead Source", pick(i,'t',['Remortgage','First Time Buyer','Home Mover','Buy to Let']) "Case Type", pick(i,'l',['Halifax','Nationwide','NatWest','Barclays','Santander','Skipton','Coventry']) "Lender", pick(i,'p',['2 Yr Fixed','5 Yr Fixed','Tracker']) "Product", num(i,'v',140,720)*1000 "Property Value", num(i,'ltv',45,95) "LTV %", "Property Value"*"LTV %"//100 "Loan Amount", round(3.7+"LTV %"*.01+rnd(i,'r')*.9,2) "Rate %", CASE WHEN rnd(i,'s')<.2 THEN 'Not Proceeding' WHEN rnd(i,'s')<.27 THEN 'Declined' WHEN "Enquiry Date"+num(i,'c',45,140)::INT<=DATE '2025-08-31' THEN 'Completed' WHEN "Enquiry Date"<DATE '2025-07-20' THEN 'Offer Issued' ELSE 'Submitted' END "Stage", CASE WHEN "Stage"='Completed' THEN "Enquiry Date"+num(i,'c',45,140)::INT END "Completion Date", CASE WHEN "Stage"='Completed' THEN round("Loan Amount"*.0038,2) END "Proc Fee", CASE WHEN "Stage"='Completed' THEN pick(i,'bf',[495,295,0,695]) END "Broker Fee", if("Stage"='Completed' AND rnd(i,'pr')<.4,'Yes','No') "Protection Sold", CASE WHEN "Stage"='Not Proceeding' THEN pick(i,'lr',['Chain collapsed','Went direct','No contact','Down valuation']) END "Lost Reason" FROM range(1,1301) t(i);
--? How many completions last month?
SELECT count(*) FROM case_tracker WHERE "Completion Date">='2025-08-01'
--? proc fees by lender
SELECT sum("Proc Fee") FROM case_tracker GROUP BY Lender
--? Average loan for first time buyers
SELECT avg("Loan Amount") FROM case_tracker WHERE "Case Type"='First Time Buyer'
--? enquiries by source this year
SELECT count(*) FROM case_tracker WHERE year("Enquiry Date")=2025 GROUP BY "Lead Source"
--? Cases by stage
SELECT count(*) FROM case_tracker GROUP BY Stage
--? Emma's broker fees in 2024
SELECT sum("Broker Fee") FROM case_tracker WHERE Adviser='Emma Riley' AND year("Completion Date")=2024
SELECT sum("Broker Fee") FROM case_tracker WHERE Adviser='Emma Riley' AND year("Enquiry Date")=2024
--? how many cases are over 90% LTV
SELECT count(*) FROM case_tracker WHERE "LTV %">90
--? What's in the pipeline, in pounds?
SELECT sum("Loan Amount") FROM case_tracker WHERE Stage IN ('Submitted','Offer Issued')
--? Why do deals fall through?
SELECT count(*) FROM case_tracker WHERE "Lost Reason" IS NOT NULL GROUP BY "Lost Reason"
/*first*/ SELECT "Lost Reason" FROM case_tracker WHERE "Lost Reason" IS NOT NULL GROUP BY 1 ORDER BY count(*) DESC
--? which bank turns us down most
/*first*/ SELECT Lender FROM case_tracker WHERE Stage='Declined' GROUP BY 1 ORDER BY count(*) DESC
/*first*/ SELECT Lender FROM case_tracker GROUP BY 1 ORDER BY avg((Stage='Declined')::INT) DESC
--? How long does a mortgage take start to finish?
SELECT avg("Completion Date"-"Enquiry Date") FROM case_tracker
--? how many BTL cases have we had
SELECT count(*) FROM case_tracker WHERE "Case Type"='Buy to Let'
--? Completion rate by adviser
SELECT avg((Stage='Completed')::INT) FROM case_tracker GROUP BY Adviser
SELECT avg((Stage='Completed')::INT) FROM case_tracker WHERE Stage NOT IN ('Submitted','Offer Issued') GROUP BY Adviser
--? What share of completed cases had protection sold?
/*among*/ SELECT avg(("Protection Sold"='Yes')::INT) FROM case_tracker WHERE Stage='Completed'
--? what % of cases are remortgages
/*among*/ SELECT avg(("Case Type"='Remortgage')::INT) FROM case_tracker
--? Completions by month this year
SELECT count(*) FROM case_tracker WHERE year("Completion Date")=2025 GROUP BY month("Completion Date")
--? average rate 2 yr fixed vs 5 yr fixed
/*among*/ SELECT avg("Rate %") FROM case_tracker WHERE Product<>'Tracker' GROUP BY Product
--? Were enquiries up in August on July?
/*among*/ SELECT count(*) FROM case_tracker WHERE "Enquiry Date">='2025-07-01' GROUP BY month("Enquiry Date")
--? Top 3 lenders by completed loan amount
SELECT Lender FROM case_tracker WHERE Stage='Completed' GROUP BY 1 ORDER BY sum("Loan Amount") DESC LIMIT 3
--? Which adviser has the highest average loan?
/*first*/ SELECT Adviser FROM case_tracker GROUP BY 1 ORDER BY avg("Loan Amount") DESC
--? How many completions last month? >> what was the total loan amount?
SELECT sum("Loan Amount") FROM case_tracker WHERE "Completion Date">='2025-08-01'
--? Cases by stage >> just Steve
SELECT count(*) FROM case_tracker WHERE Adviser='Steve Poole' GROUP BY Stage
--? Average loan for first time buyers >> and home movers
SELECT avg("Loan Amount") FROM case_tracker WHERE "Case Type"='Home Mover'
--? Average credit score of our applicants
--? how much did we spend on Facebook ads
