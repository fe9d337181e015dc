-- today: 2025-10-02
-- weight: 3
-- offers: false
CREATE TABLE overtime_hours_2025 AS SELECT 2000+i AS "Clock No", ['Abel','Bree','Colm','Dora','Enzo','Fern','Glen','Hedy','Ivan','Jade','Kofi','Lara','Milo','Nell','Otto','Pia'][1+i%16]||' '||['Archer','Brook','Casey','Dale','Eaton','Finch','Gould','Hart','Innes','Joyce','Knox','Lyle','Marsh','Noble','Oakes'][1+i//16] AS "Name", pick(i,'d',['Packing','Machining','Despatch','Welding','Maintenance']) AS "Dept", pick(i,'p',['Preston','Telford','Luton']) AS "Plant", pick(i,'s',['Rita Vaughn','Stan Kubiak','Moira Penn','Des Ashby']) AS "Supervisor", pick(i,'c',['Permanent','Permanent','Temp']) AS "Contract", num(i,'r',1800,3400)/100 AS "OT Rate", num(i,'1',0,200)/10 AS "Jan", num(i,'2x',0,220)/10 AS "Feb", num(i,'3x',0,300)/10 AS "Mar", num(i,'4x',0,240)/10 AS "Apr", num(i,'5x',0,260)/10 AS "May", num(i,'6x',0,340)/10 AS "Jun", num(i,'7x',0,380)/10 AS "Jul", num(i,'8x',0,280)/10 AS "Aug", num(i,'9x',0,320)/10 AS "Sep", round("Jan"+"Feb"+"Mar"+"Apr"+"May"+"Jun"+"Jul"+"Aug"+"Sep",1) AS "YTD Hours", round("YTD Hours"*"OT Rate",2) AS "YTD Cost" FROM range(240) t(i);
--? Total overtime hours this year
SELECT sum("YTD Hours") FROM overtime_hours_2025
--? Total overtime hours this year >> by plant
SELECT sum("YTD Hours") FROM overtime_hours_2025 GROUP BY Plant
--? How many overtime hours last month?
SELECT sum(Sep) FROM overtime_hours_2025
--? Overtime cost by department
SELECT sum("YTD Cost") FROM overtime_hours_2025 GROUP BY Dept
--? Packing overtime hours in July
SELECT sum(Jul) FROM overtime_hours_2025 WHERE Dept='Packing'
--? Packing overtime hours in July >> and August?
SELECT sum(Aug) FROM overtime_hours_2025 WHERE Dept='Packing'
--? Average overtime rate
SELECT avg("OT Rate") FROM overtime_hours_2025
--? How many temps do we have?
SELECT count(*) FROM overtime_hours_2025 WHERE Contract='Temp'
--? How many hours has Dora Finch done this year?
SELECT sum("YTD Hours") FROM overtime_hours_2025 WHERE Name='Dora Finch'
--? March hours by supervisor
SELECT sum(Mar) FROM overtime_hours_2025 GROUP BY Supervisor
--? How many people have over 170 hours this year?
SELECT count(*) FROM overtime_hours_2025 WHERE "YTD Hours">170
--? Overtime hours in Q1
SELECT sum(Jan+Feb+Mar) FROM overtime_hours_2025
--? average hours per person at Luton
SELECT avg("YTD Hours") FROM overtime_hours_2025 WHERE Plant='Luton'
--? What's staying late costing us?
SELECT sum("YTD Cost") FROM overtime_hours_2025
--? Whose crew puts in the most extra time?
/*first*/ SELECT Supervisor FROM overtime_hours_2025 GROUP BY Supervisor ORDER BY sum("YTD Hours") DESC NULLS LAST LIMIT 1
--? What share of overtime cost is Preston?
/*among*/ SELECT (SELECT sum("YTD Cost") FROM overtime_hours_2025 WHERE Plant='Preston')/(SELECT sum("YTD Cost") FROM overtime_hours_2025)
--? Percent of hours worked by temps
/*among*/ SELECT (SELECT sum("YTD Hours") FROM overtime_hours_2025 WHERE Contract='Temp')/(SELECT sum("YTD Hours") FROM overtime_hours_2025)
--? Cost per overtime hour by plant
SELECT sum("YTD Cost")/sum("YTD Hours") FROM overtime_hours_2025 GROUP BY Plant
SELECT avg("OT Rate") FROM overtime_hours_2025 GROUP BY Plant
--? What percent of staff are permanent?
/*among*/ SELECT (SELECT count(*) FROM overtime_hours_2025 WHERE Contract='Permanent')/(SELECT count(*) FROM overtime_hours_2025)
--? Overtime hours by month
SELECT sum(h) FROM (UNPIVOT overtime_hours_2025 ON Jan,Feb,Mar,Apr,May,Jun,Jul,Aug,Sep INTO NAME m VALUE h) GROUP BY m
SELECT sum(Jan),sum(Feb),sum(Mar),sum(Apr),sum(May),sum(Jun),sum(Jul),sum(Aug),sum(Sep) FROM overtime_hours_2025
--? Did overtime go up from August to September?
/*among*/ SELECT sum(Sep),sum(Aug) FROM overtime_hours_2025
/*among*/ SELECT sum(Sep)-sum(Aug) FROM overtime_hours_2025
/*among*/ SELECT sum(Sep)/sum(Aug)-1 FROM overtime_hours_2025
--? Welding vs Machining overtime cost
/*among*/ SELECT (SELECT sum("YTD Cost") FROM overtime_hours_2025 WHERE Dept='Welding'), (SELECT sum("YTD Cost") FROM overtime_hours_2025 WHERE Dept='Machining')
/*among*/ SELECT (SELECT sum("YTD Cost") FROM overtime_hours_2025 WHERE Dept='Welding')-(SELECT sum("YTD Cost") FROM overtime_hours_2025 WHERE Dept='Machining')
--? Does Telford do more hours than Luton?
/*among*/ SELECT (SELECT sum("YTD Hours") FROM overtime_hours_2025 WHERE Plant='Telford'), (SELECT sum("YTD Hours") FROM overtime_hours_2025 WHERE Plant='Luton')
/*among*/ SELECT (SELECT sum("YTD Hours") FROM overtime_hours_2025 WHERE Plant='Telford')-(SELECT sum("YTD Hours") FROM overtime_hours_2025 WHERE Plant='Luton')
--? Top 5 people by overtime hours
SELECT Name, sum("YTD Hours") FROM overtime_hours_2025 GROUP BY Name ORDER BY sum("YTD Hours") DESC NULLS LAST LIMIT 5
--? Top 5 people by overtime hours >> by cost instead
SELECT Name, sum("YTD Cost") FROM overtime_hours_2025 GROUP BY Name ORDER BY sum("YTD Cost") DESC NULLS LAST LIMIT 5
--? Which department had the most overtime in June?
/*first*/ SELECT Dept FROM overtime_hours_2025 GROUP BY Dept ORDER BY sum(Jun) DESC NULLS LAST LIMIT 1
--? Which plant has the lowest overtime cost?
/*first*/ SELECT Plant FROM overtime_hours_2025 GROUP BY Plant ORDER BY sum("YTD Cost") ASC NULLS LAST LIMIT 1
--? Who has the highest overtime rate?
/*first*/ SELECT Name FROM overtime_hours_2025 GROUP BY Name ORDER BY max("OT Rate") DESC NULLS LAST LIMIT 1
--? How many overtime hours did we do in 2024?
--? How much overtime was on weekends?
