-- today: 2025-04-02
CREATE TABLE Instructors AS FROM (VALUES (1,'Alan Brooks','Manual','Ford Fiesta',36),(2,'Shazia Khan','Automatic','Toyota Yaris',40),(3,'Colin Webb','Manual','VW Polo',35),(4,'Donna Price','Manual','Mini Cooper',38),(5,'Yusuf Demir','Automatic','Nissan Leaf',42)) t(InstructorID,InstructorName,Transmission,Car,HourlyRate);
CREATE TABLE Pupils AS SELECT 100+i PupilID, ['Aria','Blake','Chloe','Dylan','Esme','Femi','Grace','Harry','Isla','Jake'][1+i%10]||' '||['Adams','Burns','Chen','Dale','Evans','Frost','Gill','Hope','Iqbal','Jones','Knox','Lamb'][1+(i-1)//10] PupilName, pick(i,'a',[17,18,19,21,24,29,35,44]) Age, pick(i,'t',['Reading','Wokingham','Bracknell','Henley']) Town, DATE '2023-11-01'+num(i,'j',0,390)::INT SignUpDate, pick(i,'s',['Google','Friend','Instagram','Leaflet']) HeardFrom, pick(i,'st',['Learning','Passed','Dropped out']) PupilStatus, if(PupilStatus='Passed' OR rnd(i,'th')<.5,'Yes','No') TheoryPassed FROM range(1,121) t(i);
CREATE TABLE Lessons AS SELECT i LessonID, p.PupilID, n.InstructorID, SignUpDate+num(i,'d',2,125)::INT LessonDate, make_time(num(i,'h',8,19),0,0) StartTime, pick(i,'ty',['Standard','Standard','Standard','Mock test','Motorway']) LessonType, pick(i,'hr',[1.0,2.0,1.5]) AS Hours, if(rnd(i,'o')<.88,'Attended','Cancelled') Outcome, if(Outcome='Attended',Hours*HourlyRate,0) Fee, CASE WHEN Outcome='Attended' THEN if(rnd(i,'p')<.94,'Yes','No') END Paid, CASE WHEN Outcome='Attended' THEN round(Hours*num(i,'mi',11,23)) END Miles FROM range(1,2001) t(i) JOIN Pupils p ON p.PupilID=100+num(i,'pu',1,113) JOIN Instructors n ON n.InstructorID=pick(p.PupilID,'in',[1,2,3,4,5]) ORDER BY i;
--? how many pupils are still learning
SELECT count(*) FROM Pupils WHERE PupilStatus='Learning'
--? fees by instructor
SELECT sum(Fee) FROM Lessons GROUP BY InstructorID
--? what car does Donna drive
SELECT Car FROM Instructors WHERE InstructorName='Donna Price'
--? total of unpaid lesson fees
SELECT sum(Fee) FROM Lessons WHERE Paid='No'
--? cancelled lessons in january 2025
SELECT count(*) FROM Lessons WHERE Outcome='Cancelled' AND strftime(LessonDate,'%Y-%m')='2025-01'
--? How many hours has Chloe Burns had?
SELECT sum(Hours) FROM Lessons JOIN Pupils USING(PupilID) WHERE PupilName='Chloe Burns' AND Outcome='Attended'
SELECT sum(Hours) FROM Lessons JOIN Pupils USING(PupilID) WHERE PupilName='Chloe Burns'
--? where do most pupils hear about us
/*first*/ SELECT HeardFrom FROM Pupils GROUP BY 1 ORDER BY count(*) DESC
--? average pupil age
SELECT avg(Age) FROM Pupils
--? miles on the Yaris in 2024
SELECT sum(Miles) FROM Lessons WHERE InstructorID=2 AND year(LessonDate)=2024
--? income by town
SELECT sum(Fee) FROM Lessons JOIN Pupils USING(PupilID) GROUP BY Town
--? cheapest instructor
/*first*/ SELECT InstructorName FROM Instructors ORDER BY HourlyRate
--? mock tests attended
SELECT count(*) FROM Lessons WHERE LessonType='Mock test' AND Outcome='Attended'
--? new sign ups in 2024
SELECT count(*) FROM Pupils WHERE year(SignUpDate)=2024
--? which pupil has the highest total fees
/*first*/ SELECT PupilName FROM Lessons JOIN Pupils USING(PupilID) GROUP BY 1 ORDER BY sum(Fee) DESC
--? manual vs automatic income
/*among*/ SELECT sum(Fee) FROM Lessons JOIN Instructors USING(InstructorID) GROUP BY Transmission
--? drop out rate
/*among*/ SELECT avg((PupilStatus='Dropped out')::INT) FROM Pupils
--? which instructor has the worst cancellation rate
/*first*/ SELECT InstructorName FROM Lessons JOIN Instructors USING(InstructorID) GROUP BY 1 ORDER BY avg((Outcome='Cancelled')::INT) DESC
--? average number of lessons per pupil
SELECT count(*)/count(DISTINCT PupilID) FROM Lessons
SELECT count(*)/120 FROM Lessons
SELECT count(*)/count(DISTINCT PupilID) FROM Lessons WHERE Outcome='Attended'
--? fees month by month for 2024
SELECT sum(Fee) FROM Lessons WHERE year(LessonDate)=2024 GROUP BY month(LessonDate)
--? % of pupils with theory passed by town
SELECT avg((TheoryPassed='Yes')::INT) FROM Pupils GROUP BY Town
--? which pupils have never booked a lesson
SELECT PupilName FROM Pupils WHERE PupilID NOT IN (SELECT PupilID FROM Lessons)
--? lessons starting at 5pm or later
SELECT count(*) FROM Lessons WHERE hour(StartTime)>=17
--? busiest day of the week
/*first*/ SELECT dayname(LessonDate) FROM Lessons GROUP BY 1 ORDER BY count(*) DESC
/*first*/ SELECT dayname(LessonDate) FROM Lessons WHERE Outcome='Attended' GROUP BY 1 ORDER BY count(*) DESC
--? how many pupils have cancelled at least 3 times
SELECT count(*) FROM (SELECT 1 FROM Lessons WHERE Outcome='Cancelled' GROUP BY PupilID HAVING count(*)>=3)
--? how many pupils are still learning >> in Reading?
SELECT count(*) FROM Pupils WHERE PupilStatus='Learning' AND Town='Reading'
--? fees by instructor >> and miles
SELECT sum(Miles) FROM Lessons GROUP BY InstructorID
--? total of unpaid lesson fees >> just Alan's
SELECT sum(Fee) FROM Lessons WHERE Paid='No' AND InstructorID=1
--? fuel cost per car
--? how many pupils passed first time
--? average theory test score
