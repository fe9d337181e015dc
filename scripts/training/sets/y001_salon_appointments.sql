-- today: 2025-07-03
-- weight: 3
CREATE TABLE appointments AS SELECT 'AP'||(40100+i) "Appt. Ref.", pick(i,'f',['Amy','Chloe','Priya','Hannah','Zoe','Leah','Tom','Marta','Grace','Imani','Ruth','Ben','Ella','Niamh','Sara'])||' '||pick(i,'l',['Ward','Shah','Cole','Evans','Kerr','Novak','Reid','Osei','Lowe','Finch','Moss','Doyle']) "Client", d-num(i,'b',0,28)::INT "Created Date", d "Scheduled Date", pick(i,'t',['Jade','Marco','Bex','Tanya','Olu','Kirsty']) "Team Member", pick(i,'loc',['High Street','Marina']) "Location", ['Cut & Finish','Blow Dry','Root Tint','Balayage','Gel Manicure','Brow Shape','Keratin Treatment'][s] "Service", ['Styling','Styling','Colour','Colour','Nails','Beauty','Treatments'][s] "Category", [60,30,75,180,45,15,120][s] "Duration (mins)", CASE WHEN rnd(i,'st')<.84 THEN 'Completed' WHEN rnd(i,'st')<.94 THEN 'Cancelled' ELSE 'No Show' END "Status", pick(i,'c',['Online','Phone','Walk-in','Instagram']) "Channel", [48,28,55,145,32,14,120][s] "List Price", CASE WHEN "Status"='Completed' AND rnd(i,'di')<.2 THEN round("List Price"*.15,2) ELSE 0 END "Discount", CASE WHEN "Status"='Completed' THEN "List Price"-"Discount" ELSE 0 END "Net Sales", CASE WHEN "Status"='Completed' AND rnd(i,'tp')<.45 THEN num(i,'ti',2,12) END "Tip", if(rnd(i,'n')<.18,'Yes','No') "First Visit", if("Status"='Completed' AND rnd(i,'r')<.42,'Yes','No') "Rebooked", CASE WHEN "Status"='Cancelled' THEN pick(i,'cr',['Unwell','Work clash','Childcare','No reason given']) END "Cancellation Reason" FROM (SELECT i, DATE '2024-01-02'+num(i,'d',0,545)::INT d, pick(i,'s',[1,2,3,4,5,6,7]) s FROM range(2800) t(i));
--? sales last month
SELECT sum("Net Sales") FROM appointments WHERE "Scheduled Date">='2025-06-01'
--? How many no shows have we had this year?
SELECT count(*) FROM appointments WHERE Status='No Show' AND year("Scheduled Date")=2025
--? Sales by category
SELECT sum("Net Sales") FROM appointments GROUP BY Category
--? how much did Marco get in tips in May
SELECT sum(Tip) FROM appointments WHERE "Team Member"='Marco' AND strftime("Scheduled Date",'%Y%m')='202505'
--? What do we charge for balayage?
SELECT DISTINCT "List Price" FROM appointments WHERE Service='Balayage'
--? appointments by channel at Marina
SELECT count(*) FROM appointments WHERE Location='Marina' GROUP BY Channel
--? Total discounts given in 2024
SELECT sum(Discount) FROM appointments WHERE year("Scheduled Date")=2024
--? How many different clients has Jade had?
SELECT count(DISTINCT Client) FROM appointments WHERE "Team Member"='Jade'
SELECT count(DISTINCT Client) FROM appointments WHERE "Team Member"='Jade' AND Status='Completed'
--? average length of a colour appointment
SELECT avg("Duration (mins)") FROM appointments WHERE Category='Colour'
SELECT avg("Duration (mins)") FROM appointments WHERE Category='Colour' AND Status='Completed'
--? Cancellations by reason
SELECT count(*) FROM appointments WHERE Status='Cancelled' GROUP BY "Cancellation Reason"
--? completed blow dries this year
SELECT count(*) FROM appointments WHERE Status='Completed' AND Service='Blow Dry' AND year("Scheduled Date")=2025
--? How many people stood us up in June?
SELECT count(*) FROM appointments WHERE Status='No Show' AND "Scheduled Date">='2025-06-01'
SELECT count(DISTINCT Client) FROM appointments WHERE Status='No Show' AND "Scheduled Date">='2025-06-01'
--? which stylist brings in the most money?
/*first*/ SELECT "Team Member" FROM appointments GROUP BY 1 ORDER BY sum("Net Sales") DESC
--? What's our cancellation rate?
/*among*/ SELECT avg((Status='Cancelled')::INT) FROM appointments
--? rebooking rate by team member
SELECT avg((Rebooked='Yes')::INT) FROM appointments GROUP BY "Team Member"
SELECT avg((Rebooked='Yes')::INT) FROM appointments WHERE Status='Completed' GROUP BY "Team Member"
--? What share of our sales is colour?
/*among*/ SELECT sum("Net Sales") FILTER(Category='Colour')/sum("Net Sales") FROM appointments
--? tips as a percentage of sales
/*among*/ SELECT sum(Tip)/sum("Net Sales") FROM appointments
--? Monthly sales this year
SELECT sum("Net Sales") FROM appointments WHERE year("Scheduled Date")=2025 GROUP BY month("Scheduled Date")
--? High Street vs Marina sales last month
/*among*/ SELECT sum("Net Sales") FROM appointments WHERE "Scheduled Date">='2025-06-01' GROUP BY Location
--? Did we have more no shows in Q2 than Q1?
/*among*/ SELECT count(*) FROM appointments WHERE Status='No Show' AND year("Scheduled Date")=2025 GROUP BY quarter("Scheduled Date")
--? How did June sales compare with June last year?
/*among*/ SELECT sum("Net Sales") FROM appointments WHERE month("Scheduled Date")=6 GROUP BY year("Scheduled Date")
/*among*/ SELECT sum("Net Sales") FILTER(year("Scheduled Date")=2025)/sum("Net Sales") FILTER(year("Scheduled Date")=2024)-1 FROM appointments WHERE month("Scheduled Date")=6
--? top 5 clients by spend
SELECT Client FROM appointments GROUP BY 1 ORDER BY sum("Net Sales") DESC LIMIT 5
--? What's our most popular service?
/*first*/ SELECT Service FROM appointments GROUP BY 1 ORDER BY count(*) DESC
--? Which day of the week is quietest?
/*first*/ SELECT dayname("Scheduled Date") FROM appointments GROUP BY 1 ORDER BY count(*)
/*first*/ SELECT dayname("Scheduled Date") FROM appointments WHERE Status='Completed' GROUP BY 1 ORDER BY count(*)
--? which channel has the highest no show rate
/*first*/ SELECT Channel FROM appointments GROUP BY 1 ORDER BY avg((Status='No Show')::INT) DESC
--? sales last month >> split by team member
SELECT sum("Net Sales") FROM appointments WHERE "Scheduled Date">='2025-06-01' GROUP BY "Team Member"
--? how much did Marco get in tips in May >> and Bex?
SELECT sum(Tip) FROM appointments WHERE "Team Member"='Bex' AND strftime("Scheduled Date",'%Y%m')='202505'
--? How many no shows have we had this year? >> just first visits
SELECT count(*) FROM appointments WHERE Status='No Show' AND year("Scheduled Date")=2025 AND "First Visit"='Yes'
--? How much shampoo did we sell last month?
--? average review score for Tanya
