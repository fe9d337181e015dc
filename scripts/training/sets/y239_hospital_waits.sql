-- today: 2024-08-12
-- weight: 3
CREATE TABLE providers AS FROM (VALUES ('H01','St Brendan''s Hospital','East','Teaching',820),('H02','Riverside General','East','General',410),('H03','Queen Maud Infirmary','West','Teaching',960),('H04','Lowther District Hospital','West','General',260),('H05','Northfield Hospital','North','General',530),('H06','Carrow Community Hospital','North','Community',120),('H07','Seaview Hospital','South','General',345),('H08','Mercy University Hospital','South','Teaching',700)) t("Org Code","Org Name","Health Board","Org Type","Beds");
CREATE TABLE specialties AS FROM (VALUES (110,'Orthopaedics','Surgical'),(130,'Ophthalmology','Surgical'),(120,'Ear, Nose and Throat','Surgical'),(320,'Cardiology','Medical'),(330,'Dermatology','Medical'),(400,'Neurology','Medical'),(101,'Urology','Surgical')) t("Spec Code","Specialty","Division");
CREATE TABLE waiting_list AS SELECT d "Census Date","Org Code","Spec Code",round(b*(0.9+0.2*rnd(k,'a')))::INT "Waiting 0-18 Weeks",round(b*(0.25+0.4*rnd("Org Code",'x'))*(0.85+0.3*rnd(k,'b')))::INT "Waiting 19-52 Weeks",round(b*0.2*rnd("Org Code"||"Spec Code",'y')*(0.8+0.4*rnd(k,'c')))::INT "Waiting Over 52 Weeks","Waiting 0-18 Weeks"+"Waiting 19-52 Weeks"+"Waiting Over 52 Weeks" "Total Waiting",round(b*(0.27+0.1*rnd(k,'r')))::INT "Referrals In Month",round(b*(0.25+0.1*rnd(k,'t')))::INT "Treated In Month",round(b*0.03*rnd(k,'d'))::INT "Did Not Attend" FROM (SELECT *,last_day(DATE '2022-01-01'+to_months(i::INT)) d,concat("Org Code","Spec Code",'-',i) k,Beds*(0.5+2*rnd("Spec Code",'s'))*(0.7+0.6*rnd("Org Code"||"Spec Code",'z'))*(1+i*0.008) b FROM providers,specialties,range(31) t(i)) ORDER BY 1,2,3;
--? How many people are on the waiting list?
SELECT sum("Total Waiting") FROM waiting_list WHERE "Census Date"='2024-07-31'
--? waiting list by hospital
SELECT sum("Total Waiting") FROM waiting_list WHERE "Census Date"='2024-07-31' GROUP BY "Org Code"
--? How many patients did we treat in 2023?
SELECT sum("Treated In Month") FROM waiting_list WHERE year("Census Date")=2023
--? cardiology referrals last month
SELECT sum("Referrals In Month") FROM waiting_list WHERE "Census Date"='2024-07-31' AND "Spec Code"=320
--? Total beds by health board
SELECT sum(Beds) FROM providers GROUP BY "Health Board"
--? How many were waiting at Riverside at the end of March?
SELECT sum("Total Waiting") FROM waiting_list WHERE "Census Date"='2024-03-31' AND "Org Code"='H02'
--? referrals by specialty this year
SELECT sum("Referrals In Month") FROM waiting_list WHERE year("Census Date")=2024 GROUP BY "Spec Code"
--? How many have been stuck in the queue more than a year?
SELECT sum("Waiting Over 52 Weeks") FROM waiting_list WHERE "Census Date"='2024-07-31'
--? no-shows this year
SELECT sum("Did Not Attend") FROM waiting_list WHERE year("Census Date")=2024
--? how big is the backlog for eye care?
SELECT sum("Total Waiting") FROM waiting_list WHERE "Census Date"='2024-07-31' AND "Spec Code"=130
--? How many skin patients did we see in June?
SELECT sum("Treated In Month") FROM waiting_list WHERE "Census Date"='2024-06-30' AND "Spec Code"=330
--? what was the backlog at the end of 2022
SELECT sum("Total Waiting") FROM waiting_list WHERE "Census Date"='2022-12-31'
--? What percent of the current list is within 18 weeks?
/*among*/ SELECT sum("Waiting 0-18 Weeks")/sum("Total Waiting") FROM waiting_list WHERE "Census Date"='2024-07-31'
--? teaching hospitals' share of patients treated in 2023
/*among*/ SELECT sum("Treated In Month") FILTER ("Org Type"='Teaching')/sum("Treated In Month") FROM waiting_list JOIN providers USING("Org Code") WHERE year("Census Date")=2023
--? Share waiting over 52 weeks by hospital last month
SELECT sum("Waiting Over 52 Weeks")/sum("Total Waiting") FROM waiting_list WHERE "Census Date"='2024-07-31' GROUP BY "Org Code"
--? waiting list month by month this year
SELECT sum("Total Waiting") FROM waiting_list WHERE year("Census Date")=2024 GROUP BY "Census Date"
--? Is the list longer than a year ago?
/*among*/ SELECT sum("Total Waiting") FROM waiting_list WHERE "Census Date" IN ('2023-07-31','2024-07-31') GROUP BY "Census Date"
/*among*/ SELECT sum("Total Waiting") FILTER ("Census Date"='2024-07-31')-sum("Total Waiting") FILTER ("Census Date"='2023-07-31') FROM waiting_list
/*among*/ SELECT sum("Total Waiting") FILTER ("Census Date"='2024-07-31')/sum("Total Waiting") FILTER ("Census Date"='2023-07-31')-1 FROM waiting_list
--? Referrals vs patients treated in 2023
/*among*/ SELECT sum("Referrals In Month"),sum("Treated In Month") FROM waiting_list WHERE year("Census Date")=2023
--? Which specialty has the longest list?
/*first*/ SELECT Specialty FROM waiting_list JOIN specialties USING("Spec Code") WHERE "Census Date"='2024-07-31' GROUP BY 1 ORDER BY sum("Total Waiting") DESC
--? top 3 hospitals by patients treated this year
SELECT "Org Name" FROM waiting_list JOIN providers USING("Org Code") WHERE year("Census Date")=2024 GROUP BY 1 ORDER BY sum("Treated In Month") DESC LIMIT 3
--? How many people are on the waiting list? >> just in the West
SELECT sum("Total Waiting") FROM waiting_list JOIN providers USING("Org Code") WHERE "Census Date"='2024-07-31' AND "Health Board"='West'
--? How many patients did we treat in 2023? >> split surgical and medical
SELECT sum("Treated In Month") FROM waiting_list JOIN specialties USING("Spec Code") WHERE year("Census Date")=2023 GROUP BY Division
--? cardiology referrals last month >> and neurology?
SELECT sum("Referrals In Month") FROM waiting_list WHERE "Census Date"='2024-07-31' AND "Spec Code"=400
--? How many children are waiting?
--? bed occupancy at Northfield
