-- today: 2024-07-01
-- weight: 3
CREATE TABLE Instructors AS FROM (VALUES (1,'Tara Singh','Employee',38),(2,'Leo Martins','Freelance',52),(3,'Chloe Webb','Employee',35),(4,'Andre Cole','Freelance',48),(5,'Mina Park','Employee',41),(6,'Josh Kerr','Freelance',45)) t("Instructor Key","Instructor Name","Contract","Pay Per Class");
CREATE TABLE ClassTypes AS FROM (VALUES (1,'Spin','Cardio',45,'3 - High'),(2,'Vinyasa Yoga','Mind & Body',60,'1 - Low'),(3,'HIIT','Cardio',30,'3 - High'),(4,'Pilates','Mind & Body',50,'2 - Moderate'),(5,'Kettlebells','Strength',45,'3 - High'),(6,'Zumba','Dance',55,'2 - Moderate'),(7,'Aqua Fit','Pool',40,'1 - Low')) t("Class Key","Class Name","Category","Duration Mins","Intensity");
CREATE TABLE Sessions AS SELECT 9000+i "Session Key", d "Session Date", dayname(d) "Weekday", pick(i,'t',['Evening','Early AM','Lunchtime','Mid-morning']) "Time Slot", pick(i,'l',['Camden','Brixton','Stratford']) "Site", k "Class Key", pick(i,'n',[1,2,3,4,5,6]) "Instructor Key", CASE WHEN x THEN 'Cancelled' ELSE 'Held' END "Session Status", c "Max Spaces", least(c,w) "Booked", CASE WHEN NOT x THEN "Booked"-ns END "Attended", CASE WHEN NOT x THEN ns END "No Shows", greatest(0,w-c) "Waitlisted", CASE WHEN x THEN 0 ELSE num(i,'di',0,4)*12 END "Drop-In Income", CASE WHEN NOT x THEN round(3.2+rnd(i,'r')*1.5+"Instructor Key"%4*0.08,1) END "Feedback Score" FROM (SELECT i, DATE '2023-07-01'+num(i,'d',0,365)::INT d, pick(i,'k',[1,2,3,4,5,6,7]) k, [24,20,18,14,16,30,15][k] c, round(c*(0.55+rnd(i,'w')*(0.8-k*0.05)))::INT w, num(i,'ns',0,4) ns, rnd(i,'x')<0.05 x FROM range(2300) t(i)) ORDER BY d;
--? How many classes did we run last month?
SELECT count(*) FROM Sessions JOIN ClassTypes USING("Class Key") JOIN Instructors USING("Instructor Key") WHERE strftime("Session Date",'%Y-%m')='2024-06'
SELECT count(*) FROM Sessions JOIN ClassTypes USING("Class Key") JOIN Instructors USING("Instructor Key") WHERE strftime("Session Date",'%Y-%m')='2024-06' AND "Session Status"='Held'
--? attendance by site this year
SELECT sum(Attended) FROM Sessions JOIN ClassTypes USING("Class Key") JOIN Instructors USING("Instructor Key") WHERE year("Session Date")=2024 GROUP BY Site
--? Average yoga attendance
SELECT avg(Attended) FROM Sessions JOIN ClassTypes USING("Class Key") JOIN Instructors USING("Instructor Key") WHERE "Class Name"='Vinyasa Yoga'
--? no-shows in May
SELECT sum("No Shows") FROM Sessions JOIN ClassTypes USING("Class Key") JOIN Instructors USING("Instructor Key") WHERE strftime("Session Date",'%Y-%m')='2024-05'
--? How many sessions has Tara taught?
SELECT count(*) FROM Sessions JOIN ClassTypes USING("Class Key") JOIN Instructors USING("Instructor Key") WHERE "Instructor Name"='Tara Singh'
SELECT count(*) FROM Sessions JOIN ClassTypes USING("Class Key") JOIN Instructors USING("Instructor Key") WHERE "Instructor Name"='Tara Singh' AND "Session Status"='Held'
--? drop-in income at Brixton
SELECT sum("Drop-In Income") FROM Sessions JOIN ClassTypes USING("Class Key") JOIN Instructors USING("Instructor Key") WHERE Site='Brixton'
--? how many freelance instructors do we have
SELECT count(*) FROM Instructors WHERE Contract='Freelance'
--? cancelled classes by instructor
SELECT count(*) FROM Sessions JOIN ClassTypes USING("Class Key") JOIN Instructors USING("Instructor Key") WHERE "Session Status"='Cancelled' GROUP BY "Instructor Name"
--? Which teacher do members like best?
/*first*/ SELECT "Instructor Name" FROM Sessions JOIN ClassTypes USING("Class Key") JOIN Instructors USING("Instructor Key") GROUP BY "Instructor Name" ORDER BY avg("Feedback Score") DESC
--? what did we spend on coaches' wages in June?
SELECT sum("Pay Per Class") FROM Sessions JOIN ClassTypes USING("Class Key") JOIN Instructors USING("Instructor Key") WHERE strftime("Session Date",'%Y-%m')='2024-06'
SELECT sum("Pay Per Class") FROM Sessions JOIN ClassTypes USING("Class Key") JOIN Instructors USING("Instructor Key") WHERE strftime("Session Date",'%Y-%m')='2024-06' AND "Session Status"='Held'
--? how many people couldn't get a spot this year?
SELECT sum(Waitlisted) FROM Sessions JOIN ClassTypes USING("Class Key") JOIN Instructors USING("Instructor Key") WHERE year("Session Date")=2024
SELECT sum(Waitlisted) FROM Sessions JOIN ClassTypes USING("Class Key") JOIN Instructors USING("Instructor Key") WHERE year("Session Date")=2024 AND "Session Status"='Held'
--? What's our busiest day of the week?
/*first*/ SELECT "Weekday" FROM Sessions JOIN ClassTypes USING("Class Key") JOIN Instructors USING("Instructor Key") GROUP BY "Weekday" ORDER BY sum(Attended) DESC
/*first*/ SELECT "Weekday" FROM Sessions JOIN ClassTypes USING("Class Key") JOIN Instructors USING("Instructor Key") GROUP BY "Weekday" ORDER BY avg(Attended) DESC
/*first*/ SELECT "Weekday" FROM Sessions JOIN ClassTypes USING("Class Key") JOIN Instructors USING("Instructor Key") GROUP BY "Weekday" ORDER BY sum(Booked) DESC
--? no-show rate
/*among*/ SELECT sum("No Shows")/sum(Booked) FROM Sessions JOIN ClassTypes USING("Class Key") JOIN Instructors USING("Instructor Key") WHERE "Session Status"='Held'
/*among*/ SELECT avg("No Shows"/Booked) FROM Sessions JOIN ClassTypes USING("Class Key") JOIN Instructors USING("Instructor Key") WHERE "Session Status"='Held'
/*among*/ SELECT sum("No Shows")/sum(Booked) FROM Sessions JOIN ClassTypes USING("Class Key") JOIN Instructors USING("Instructor Key")
--? Fill rate by class
SELECT sum(Booked)/sum("Max Spaces") FROM Sessions JOIN ClassTypes USING("Class Key") JOIN Instructors USING("Instructor Key") GROUP BY "Class Name"
SELECT sum(Booked)/sum("Max Spaces") FROM Sessions JOIN ClassTypes USING("Class Key") JOIN Instructors USING("Instructor Key") WHERE "Session Status"='Held' GROUP BY "Class Name"
SELECT sum(Attended)/sum("Max Spaces") FROM Sessions JOIN ClassTypes USING("Class Key") JOIN Instructors USING("Instructor Key") GROUP BY "Class Name"
SELECT sum(Attended)/sum("Max Spaces") FROM Sessions JOIN ClassTypes USING("Class Key") JOIN Instructors USING("Instructor Key") WHERE "Session Status"='Held' GROUP BY "Class Name"
--? What percent of sessions get cancelled?
/*among*/ SELECT count(*) FILTER (WHERE "Session Status"='Cancelled')/count(*) FROM Sessions JOIN ClassTypes USING("Class Key") JOIN Instructors USING("Instructor Key")
--? monthly attendance trend
SELECT sum(Attended) FROM Sessions JOIN ClassTypes USING("Class Key") JOIN Instructors USING("Instructor Key") GROUP BY strftime("Session Date",'%Y-%m')
--? Is average attendance higher in the evening than at lunchtime?
/*among*/ SELECT (SELECT avg(Attended) FROM Sessions JOIN ClassTypes USING("Class Key") JOIN Instructors USING("Instructor Key") WHERE "Time Slot"='Evening'), (SELECT avg(Attended) FROM Sessions JOIN ClassTypes USING("Class Key") JOIN Instructors USING("Instructor Key") WHERE "Time Slot"='Lunchtime')
/*among*/ SELECT (SELECT avg(Attended) FROM Sessions JOIN ClassTypes USING("Class Key") JOIN Instructors USING("Instructor Key") WHERE "Time Slot"='Evening')-(SELECT avg(Attended) FROM Sessions JOIN ClassTypes USING("Class Key") JOIN Instructors USING("Instructor Key") WHERE "Time Slot"='Lunchtime')
--? spin bookings Q1 vs Q2
/*among*/ SELECT (SELECT sum(Booked) FROM Sessions JOIN ClassTypes USING("Class Key") JOIN Instructors USING("Instructor Key") WHERE "Class Name"='Spin' AND year("Session Date")=2024 AND quarter("Session Date")=2), (SELECT sum(Booked) FROM Sessions JOIN ClassTypes USING("Class Key") JOIN Instructors USING("Instructor Key") WHERE "Class Name"='Spin' AND year("Session Date")=2024 AND quarter("Session Date")=1)
/*among*/ SELECT (SELECT sum(Booked) FROM Sessions JOIN ClassTypes USING("Class Key") JOIN Instructors USING("Instructor Key") WHERE "Class Name"='Spin' AND year("Session Date")=2024 AND quarter("Session Date")=2)-(SELECT sum(Booked) FROM Sessions JOIN ClassTypes USING("Class Key") JOIN Instructors USING("Instructor Key") WHERE "Class Name"='Spin' AND year("Session Date")=2024 AND quarter("Session Date")=1)
/*among*/ SELECT (SELECT sum(Booked) FROM Sessions JOIN ClassTypes USING("Class Key") JOIN Instructors USING("Instructor Key") WHERE "Class Name"='Spin' AND year("Session Date")=2024 AND quarter("Session Date")=2)/(SELECT sum(Booked) FROM Sessions JOIN ClassTypes USING("Class Key") JOIN Instructors USING("Instructor Key") WHERE "Class Name"='Spin' AND year("Session Date")=2024 AND quarter("Session Date")=1)-1
/*among*/ SELECT (SELECT sum(Booked) FROM Sessions JOIN ClassTypes USING("Class Key") JOIN Instructors USING("Instructor Key") WHERE "Class Name"='Spin' AND year("Session Date")=2024 AND "Session Status"='Held' AND quarter("Session Date")=2), (SELECT sum(Booked) FROM Sessions JOIN ClassTypes USING("Class Key") JOIN Instructors USING("Instructor Key") WHERE "Class Name"='Spin' AND year("Session Date")=2024 AND "Session Status"='Held' AND quarter("Session Date")=1)
/*among*/ SELECT (SELECT sum(Booked) FROM Sessions JOIN ClassTypes USING("Class Key") JOIN Instructors USING("Instructor Key") WHERE "Class Name"='Spin' AND year("Session Date")=2024 AND "Session Status"='Held' AND quarter("Session Date")=2)-(SELECT sum(Booked) FROM Sessions JOIN ClassTypes USING("Class Key") JOIN Instructors USING("Instructor Key") WHERE "Class Name"='Spin' AND year("Session Date")=2024 AND "Session Status"='Held' AND quarter("Session Date")=1)
/*among*/ SELECT (SELECT sum(Booked) FROM Sessions JOIN ClassTypes USING("Class Key") JOIN Instructors USING("Instructor Key") WHERE "Class Name"='Spin' AND year("Session Date")=2024 AND "Session Status"='Held' AND quarter("Session Date")=2)/(SELECT sum(Booked) FROM Sessions JOIN ClassTypes USING("Class Key") JOIN Instructors USING("Instructor Key") WHERE "Class Name"='Spin' AND year("Session Date")=2024 AND "Session Status"='Held' AND quarter("Session Date")=1)-1
--? top 3 classes by total attendance
SELECT "Class Name" FROM Sessions JOIN ClassTypes USING("Class Key") JOIN Instructors USING("Instructor Key") GROUP BY "Class Name" ORDER BY sum(Attended) DESC LIMIT 3
--? Which site has the most no-shows?
/*first*/ SELECT Site FROM Sessions JOIN ClassTypes USING("Class Key") JOIN Instructors USING("Instructor Key") GROUP BY Site ORDER BY sum("No Shows") DESC
--? Average yoga attendance >> and pilates?
SELECT avg(Attended) FROM Sessions JOIN ClassTypes USING("Class Key") JOIN Instructors USING("Instructor Key") WHERE "Class Name"='Pilates'
--? no-shows in May >> by class
SELECT sum("No Shows") FROM Sessions JOIN ClassTypes USING("Class Key") JOIN Instructors USING("Instructor Key") WHERE strftime("Session Date",'%Y-%m')='2024-05' GROUP BY "Class Name"
--? How many classes did we run last month? >> only at Camden
SELECT count(*) FROM Sessions JOIN ClassTypes USING("Class Key") JOIN Instructors USING("Instructor Key") WHERE strftime("Session Date",'%Y-%m')='2024-06' AND Site='Camden'
SELECT count(*) FROM Sessions JOIN ClassTypes USING("Class Key") JOIN Instructors USING("Instructor Key") WHERE strftime("Session Date",'%Y-%m')='2024-06' AND Site='Camden' AND "Session Status"='Held'
--? Which member attends the most classes?
--? average calories burned in HIIT
