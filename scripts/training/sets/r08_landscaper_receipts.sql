-- today: 2025-06-03
CREATE TABLE _a AS SELECT i, pick(i,'v',[1,2,3,4,5,6,7,8,9,10]) v FROM range(1,1101) t(i);
CREATE TABLE receipts AS SELECT 'R'||(7000+i) "Receipt #", DATE '2024-01-02'+(i*505//1100)::INT "Purchase Date", "Purchase Date"+num(i,'u',0,10)::INT "Uploaded", ['Bunnings','Ampol','Greenlife Nursery','BP','Boral Quarries','Kennards Hire','City Tip','Stihl Shop','Bakers Delight','Telstra'][v] Merchant, ['Materials','Fuel','Plants','Fuel','Materials','Equipment Hire','Waste Disposal','Tools','Meals','Phone'][v] Category, pick(i,'p',['Craig','Nat','Lachlan','Mei','Josh']) "Spent By", CASE WHEN v IN (1,3,5,6,7) THEN pick(i,'j',['Harris Backyard','Bayview Strata','Nguyen Pool Surround','Elm St Childcare','Walker Driveway','Parkside Cafe']) END Job, round([140,85,380,80,620,290,95,210,22,70][v]*(.25+rnd(i,'a')*1.5),2) "Amount ex GST", if(v=9,0,round("Amount ex GST"*.1,2)) GST, round("Amount ex GST"+GST,2) "Total (AUD)", pick(i,'m',['Company Visa','Company Visa','Trade Account','Personal Card','Petty Cash']) "Paid With", CASE WHEN "Paid With"='Personal Card' THEN if(rnd(i,'r')<.8,'Yes','No') END Reimbursed, if(Job IS NOT NULL AND rnd(i,'b')<.75,'Yes','No') Billable, if(rnd(i,'im')<.9,'Yes','No') "Photo Attached" FROM _a;
--? total spend last month
SELECT sum("Total (AUD)") FROM receipts WHERE "Purchase Date">='2025-05-01'
SELECT sum("Amount ex GST") FROM receipts WHERE "Purchase Date">='2025-05-01'
--? spend by category
SELECT sum("Total (AUD)") FROM receipts GROUP BY Category
SELECT sum("Amount ex GST") FROM receipts GROUP BY Category
--? GST paid Jan to March 2025
SELECT sum(GST) FROM receipts WHERE "Purchase Date" BETWEEN '2025-01-01' AND '2025-03-31'
--? how much at bunnings in 2024
SELECT sum("Total (AUD)") FROM receipts WHERE Merchant='Bunnings' AND year("Purchase Date")=2024
SELECT sum("Amount ex GST") FROM receipts WHERE Merchant='Bunnings' AND year("Purchase Date")=2024
--? receipts without a photo, how many
SELECT count(*) FROM receipts WHERE "Photo Attached"='No'
--? who spends the most on fuel
/*first*/ SELECT "Spent By" FROM receipts WHERE Category='Fuel' GROUP BY 1 ORDER BY sum("Total (AUD)") DESC
--? How much do we still need to reimburse?
SELECT sum("Total (AUD)") FROM receipts WHERE Reimbursed='No'
--? ex gst cost of the Harris job
SELECT sum("Amount ex GST") FROM receipts WHERE Job='Harris Backyard'
--? largest single purchase
/*among*/ SELECT max("Total (AUD)") FROM receipts
/*first*/ SELECT "Receipt #" FROM receipts ORDER BY "Total (AUD)" DESC
--? top 3 suppliers by spend
SELECT Merchant FROM receipts GROUP BY 1 ORDER BY sum("Total (AUD)") DESC LIMIT 3
--? where was R7345 from
SELECT Merchant FROM receipts WHERE "Receipt #"='R7345'
--? average meal receipt
SELECT avg("Total (AUD)") FROM receipts WHERE Category='Meals'
--? number of receipts per person
SELECT count(*) FROM receipts GROUP BY "Spent By"
--? petty cash total this year
SELECT sum("Total (AUD)") FROM receipts WHERE "Paid With"='Petty Cash' AND year("Purchase Date")=2025
--? what % of spend is billable
/*among*/ SELECT sum("Total (AUD)") FILTER(Billable='Yes')/sum("Total (AUD)") FROM receipts
/*among*/ SELECT sum("Amount ex GST") FILTER(Billable='Yes')/sum("Amount ex GST") FROM receipts
--? ampol vs bp
/*among*/ SELECT sum("Total (AUD)") FROM receipts WHERE Category='Fuel' GROUP BY Merchant
/*among*/ SELECT sum("Amount ex GST") FROM receipts WHERE Category='Fuel' GROUP BY Merchant
--? fuel spend over time by month
SELECT sum("Total (AUD)") FROM receipts WHERE Category='Fuel' GROUP BY date_trunc('month',"Purchase Date")
SELECT sum("Amount ex GST") FROM receipts WHERE Category='Fuel' GROUP BY date_trunc('month',"Purchase Date")
--? average monthly spend in 2024
SELECT sum("Total (AUD)")/12 FROM receipts WHERE year("Purchase Date")=2024
SELECT sum("Amount ex GST")/12 FROM receipts WHERE year("Purchase Date")=2024
--? total on plants Q1 2025 vs Q1 2024
/*among*/ SELECT sum("Total (AUD)") FROM receipts WHERE Category='Plants' AND quarter("Purchase Date")=1 GROUP BY year("Purchase Date")
/*among*/ SELECT sum("Amount ex GST") FROM receipts WHERE Category='Plants' AND quarter("Purchase Date")=1 GROUP BY year("Purchase Date")
--? share of receipts with a photo by person
SELECT avg(("Photo Attached"='Yes')::INT) FROM receipts GROUP BY "Spent By"
--? how many receipts were uploaded more than a week after purchase
SELECT count(*) FROM receipts WHERE Uploaded-"Purchase Date">7
--? weekend spending on the company visa
SELECT sum("Total (AUD)") FROM receipts WHERE "Paid With"='Company Visa' AND isodow("Purchase Date")>5
SELECT sum("Amount ex GST") FROM receipts WHERE "Paid With"='Company Visa' AND isodow("Purchase Date")>5
--? who is slowest at uploading receipts
/*first*/ SELECT "Spent By" FROM receipts GROUP BY 1 ORDER BY avg(Uploaded-"Purchase Date") DESC
--? which merchants have we used more than 100 times
SELECT Merchant FROM receipts GROUP BY 1 HAVING count(*)>100
--? How much do we still need to reimburse? >> to whom
SELECT "Spent By",sum("Total (AUD)") FROM receipts WHERE Reimbursed='No' GROUP BY 1
--? ex gst cost of the Harris job >> break it down by category
SELECT sum("Amount ex GST") FROM receipts WHERE Job='Harris Backyard' GROUP BY Category
--? petty cash total this year >> last year?
SELECT sum("Total (AUD)") FROM receipts WHERE "Paid With"='Petty Cash' AND year("Purchase Date")=2024
--? litres of fuel bought
--? profit on the Walker driveway
--? are we over budget on tools
