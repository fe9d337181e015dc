-- today: 2025-07-02
CREATE TABLE _a AS SELECT i, DATE '2024-01-02'+(i*545//1800)::INT d, num(i,'dog',1,320) g, pick(g,'b',['Cockapoo','Labrador','Shih Tzu','Cavapoo','Schnauzer','Westie','Golden Retriever','Pug']) b, CASE WHEN b IN ('Labrador','Golden Retriever') THEN 'Large' WHEN b IN ('Cockapoo','Schnauzer') THEN 'Medium' ELSE 'Small' END z, pick(i,'sv',[1,2,3,4]) k, pick(i,'st',['Completed','Completed','Completed','Completed','Completed','Completed','Completed','Completed','Cancelled','No Show']) s FROM range(1,1801) t(i);
CREATE TABLE appointments AS SELECT 'A'||(5000+i) "Appt Ref", d-num(i,'l',0,35)::INT "Booked On", d "Appt Date", make_time(num(i,'h',8,16),30*num(i,'m',0,1),0) "Start Time", ['Amy','Ben','Cara','Dev','Ella','Finn','Gina','Hugh','Iris','Jon','Kate','Leo','Mia','Ned','Orla','Paul'][1+g%16]||' '||['Ash','Bell','Cole','Dunn','Eady','Ford','Gray','Hart','Ives','Judd','Kerr','Lowe','Moss','Nash','Oates','Pike','Quinn','Reid','Shaw','Tate'][1+(g-1)//16] "Owner", pick(g,'p',['Bella','Milo','Luna','Teddy','Poppy','Alfie','Coco','Rex','Nala','Ziggy']) "Pet Name", b Breed, z Size, ['Full Groom','Bath & Brush','Nail Trim','De-shed'][k] Service, pick(i,'gr',['Jess','Tom','Priya','Megan']) Groomer, [90,45,15,60][k] "Duration (mins)", [48,28,10,38][k]+CASE z WHEN 'Large' THEN 12 WHEN 'Medium' THEN 5 ELSE 0 END Price, CASE WHEN s='Completed' AND rnd(i,'t')<.35 THEN num(i,'tt',2,8) ELSE 0 END Tip, CASE WHEN s='Completed' THEN Price+Tip ELSE 0 END "Total Paid", s Status, CASE WHEN s='Completed' THEN pick(i,'pm',['Card','Cash','Bank Transfer']) END "Payment Method", if(rnd(i,'o')<.55,'Yes','No') "Booked Online" FROM _a;
--? how much did we take in june 2025
SELECT sum("Total Paid") FROM appointments WHERE "Appt Date">='2025-06-01'
SELECT sum(Price) FROM appointments WHERE "Appt Date">='2025-06-01' AND Status='Completed'
--? no shows this year
SELECT count(*) FROM appointments WHERE Status='No Show' AND year("Appt Date")=2025
--? tips by groomer
SELECT sum(Tip) FROM appointments GROUP BY Groomer
--? most popular service
/*first*/ SELECT Service FROM appointments GROUP BY 1 ORDER BY count(*) DESC
--? average price of a full groom for large dogs
SELECT avg(Price) FROM appointments WHERE Service='Full Groom' AND Size='Large'
SELECT avg(Price) FROM appointments WHERE Service='Full Groom' AND Size='Large' AND Status='Completed'
--? How many different owners have booked with us?
SELECT count(DISTINCT Owner) FROM appointments
--? top 3 breeds by takings
SELECT Breed,sum("Total Paid") FROM appointments GROUP BY 1 ORDER BY 2 DESC LIMIT 3
--? who did A5420
SELECT Groomer FROM appointments WHERE "Appt Ref"='A5420'
--? cash taken last month
SELECT sum("Total Paid") FROM appointments WHERE "Payment Method"='Cash' AND "Appt Date">='2025-06-01'
--? appointments by status
SELECT count(*) FROM appointments GROUP BY Status
--? when was Cara Bell last in?
SELECT max("Appt Date") FROM appointments WHERE Owner='Cara Bell' AND Status='Completed'
SELECT max("Appt Date") FROM appointments WHERE Owner='Cara Bell'
--? how many nail trims did Tom complete
SELECT count(*) FROM appointments WHERE Groomer='Tom' AND Service='Nail Trim' AND Status='Completed'
--? biggest spending owner
/*first*/ SELECT Owner FROM appointments GROUP BY 1 ORDER BY sum("Total Paid") DESC
--? cockapoo appointments in 2024
SELECT count(*) FROM appointments WHERE Breed='Cockapoo' AND year("Appt Date")=2024
--? cancellation rate by groomer
SELECT avg((Status='Cancelled')::INT) FROM appointments GROUP BY Groomer
--? what percent of appointments are booked online
/*among*/ SELECT avg(("Booked Online"='Yes')::INT) FROM appointments
--? Jess vs Priya takings
/*among*/ SELECT sum("Total Paid") FROM appointments WHERE Groomer IN ('Jess','Priya') GROUP BY Groomer
--? monthly takings trend this year
SELECT sum("Total Paid") FROM appointments WHERE year("Appt Date")=2025 GROUP BY month("Appt Date")
--? average spend per owner
SELECT sum("Total Paid")/count(DISTINCT Owner) FROM appointments
SELECT sum("Total Paid")/count(DISTINCT Owner) FROM appointments WHERE Status='Completed'
--? what share of our takings is from full grooms
/*among*/ SELECT sum("Total Paid") FILTER(Service='Full Groom')/sum("Total Paid") FROM appointments
--? how far ahead do people book on average
SELECT avg("Appt Date"-"Booked On") FROM appointments
--? how many owners have no showed more than once
SELECT count(*) FROM (SELECT Owner FROM appointments WHERE Status='No Show' GROUP BY 1 HAVING count(*)>1)
--? how many appointments start before 10am
SELECT count(*) FROM appointments WHERE "Start Time"<TIME '10:00'
--? takings by day of the week
SELECT sum("Total Paid") FROM appointments GROUP BY dayofweek("Appt Date")
--? tips by groomer >> just 2025
SELECT sum(Tip) FROM appointments WHERE year("Appt Date")=2025 GROUP BY Groomer
--? no shows this year >> and cancellations?
SELECT count(*) FROM appointments WHERE Status='Cancelled' AND year("Appt Date")=2025
--? cash taken last month >> what about card
SELECT sum("Total Paid") FROM appointments WHERE "Payment Method"='Card' AND "Appt Date">='2025-06-01'
--? average age of the dogs we groom
--? how much did we spend on shampoo
--? cancellations by reason
