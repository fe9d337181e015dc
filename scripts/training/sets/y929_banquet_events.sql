-- today: 2024-12-02
-- weight: 3
-- offers: false
CREATE TABLE Function_Rooms AS FROM (VALUES (1,'Ballroom',300,2500),(2,'Terrace',180,1400),(3,'Library',130,700),(4,'Orangery',150,1100)) t(Room_No,Room_Name,Max_Capacity,Day_Rate);
CREATE TABLE Menus AS FROM (VALUES (1,'Buffet',38),(2,'Plated Dinner',72),(3,'Canapes',26)) t(Menu_No,Menu_Name,Price_PP);
CREATE TABLE Planners AS FROM (VALUES (1,'Elise Grant'),(2,'Femi Ade'),(3,'Rosa Marin')) t(Planner_No,Planner_Name);
CREATE TABLE Events AS SELECT 3000+i BEO_No,DATE '2023-01-01'+num(i,'d',0,699)::INT Event_Date,Event_Date-num(i,'b',14,300)::INT Booked_On,pick(i,'t',['Conference','Wedding','Birthday','Gala']) Event_Type,Room_No,Menu_No,pick(i,'p',[1,2,3]) Planner_No,num(i,'x',25,130) Pax,Pax*Price_PP Food_Rev,Pax*num(i,'v',5,30) Bar_Rev,Day_Rate Hire_Rev,Food_Rev+Bar_Rev+Hire_Rev Total_Billed,CASE WHEN rnd(i,'u')<.1 THEN round(Total_Billed*.7) ELSE 0 END Balance_Due,pick(i,'a',['No','Yes']) AV_Required,num(i,'f',5,10) Feedback_Score FROM range(650) t(i) JOIN Function_Rooms ON Room_No=pick(i,'r',[1,2,3,4]) JOIN Menus ON Menu_No=pick(i,'m',[1,2,3]);
--? How many events did we host last month?
SELECT count(*) FROM Events WHERE Event_Date>='2024-11-01'
--? revenue by room
SELECT sum(Total_Billed) FROM Events GROUP BY Room_No
--? Average wedding bill
SELECT avg(Total_Billed) FROM Events WHERE Event_Type='Wedding'
--? food revenue this year
SELECT sum(Food_Rev) FROM Events WHERE year(Event_Date)=2024
--? events per planner
SELECT count(*) FROM Events GROUP BY Planner_No
--? How many does the Terrace hold?
SELECT Max_Capacity FROM Function_Rooms WHERE Room_No=2
--? average feedback by menu
SELECT avg(Feedback_Score) FROM Events GROUP BY Menu_No
--? how many galas in the ballroom
SELECT count(*) FROM Events WHERE Room_No=1 AND Event_Type='Gala'
--? How many guests came in 2023?
SELECT sum(Pax) FROM Events WHERE year(Event_Date)=2023
--? what have we taken on drinks?
SELECT sum(Bar_Rev) FROM Events
--? How much do clients still owe?
SELECT sum(Balance_Due) FROM Events
--? What's the buffet cost a head?
SELECT Price_PP FROM Menus WHERE Menu_No=1
--? What share of events need AV?
/*among*/ SELECT avg((AV_Required='Yes')::INT) FROM Events
--? revenue per guest by event type
SELECT sum(Total_Billed)/sum(Pax) FROM Events GROUP BY Event_Type
--? room hire as a percent of total billed
/*among*/ SELECT sum(Hire_Rev)/sum(Total_Billed) FROM Events
--? Monthly revenue this year
SELECT sum(Total_Billed) FROM Events WHERE year(Event_Date)=2024 GROUP BY month(Event_Date)
--? number of weddings 2023 vs 2024
/*among*/ SELECT count(*) FROM Events WHERE Event_Type='Wedding' GROUP BY year(Event_Date)
--? Does Femi get better feedback than Rosa?
/*among*/ SELECT avg(Feedback_Score) FROM Events WHERE Planner_No>1 GROUP BY Planner_No
--? most popular menu
/*first*/ SELECT Menu_Name FROM Events NATURAL JOIN Menus GROUP BY 1 ORDER BY count(*) DESC
--? Which planner billed the most?
/*first*/ SELECT Planner_Name FROM Events NATURAL JOIN Planners GROUP BY 1 ORDER BY sum(Total_Billed) DESC
--? revenue by room >> conferences only
SELECT sum(Total_Billed) FROM Events WHERE Event_Type='Conference' GROUP BY Room_No
--? Average wedding bill >> and birthdays?
SELECT avg(Total_Billed) FROM Events WHERE Event_Type='Birthday'
--? food revenue this year >> by menu
SELECT sum(Food_Rev) FROM Events WHERE year(Event_Date)=2024 GROUP BY Menu_No
--? What's our profit on weddings?
--? how many vegetarian meals did we serve
