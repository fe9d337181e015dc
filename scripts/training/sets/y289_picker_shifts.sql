-- today: 2025-06-03
-- weight: 3
-- offers: false
CREATE TABLE _p AS SELECT i, DATE '2024-09-01'+(i//10)::INT AS d, (i%10*2+num(i,'p',0,1))+1 AS p FROM range(0,2730) t(i);
CREATE TABLE picker_performance AS SELECT d AS "Shift Date", 'U'||(400+p) AS "User ID", ['Marek Nowak','Tina Boyle','Samir Aziz','Kelly Frost','Ion Popa','Grace Adu','Liam Reid','Ewa Sikora','Dev Rana','Holly Marsh','Tom Quinn','Rosa Lima','Ben Okafor','Jade Wells','Omar Said','Nina Kovac','Carl Hume','Asha Nair','Pete Lowe','Zoe Tran'][p] AS "Operative", CASE WHEN p%4=0 THEN 'Agency' ELSE 'Permanent' END AS "Contract", pick(i,'s',['Early','Late','Night']) AS "Shift", pick(i,'z',['Ambient','Chilled','Frozen','Bulk']) AS "Zone", pick(i,'m',['RF Scanner','Voice','Paper']) AS "Pick Method", num(i,'h',24,40)/4 AS "Paid Hrs", num(i,'id',5,70) AS "Idle Mins", round("Paid Hrs"*(55+p*1.5+num(i,'l',0,35)-CASE WHEN "Zone"='Frozen' THEN 15 ELSE 0 END))::INT AS "Lines Picked", round("Lines Picked"*(2+rnd(i,'u')*2))::INT AS "Units Picked", num(i,'e',0,CASE WHEN p%4=0 THEN 9 ELSE 5 END) AS "Mispicks", num(i,'sh',0,12) AS "Short Picks", round("Lines Picked"/"Paid Hrs",1) AS "LPH", CASE WHEN "LPH">=80 THEN 'Y' ELSE 'N' END AS "Target Met", round("Paid Hrs"*CASE WHEN p%4=0 THEN 16.4 ELSE 13.1 END,2) AS "Labour Cost", CASE WHEN rnd(i,'n')<0.08 THEN pick(i,'nn',['Scanner battery flat','Waiting on replen','Aisle blocked']) END AS "Supervisor Note" FROM _p;
--? How many units did we pick last month?
SELECT sum("Units Picked") FROM picker_performance WHERE "Shift Date">='2025-05-01'
--? lines picked by zone
SELECT sum("Lines Picked") FROM picker_performance GROUP BY Zone
--? Mispicks on nights in March
SELECT sum(Mispicks) FROM picker_performance WHERE Shift='Night' AND month("Shift Date")=3
--? agency hours this year
SELECT sum("Paid Hrs") FROM picker_performance WHERE Contract='Agency' AND year("Shift Date")=2025
--? Average idle time per shift in Frozen
SELECT avg("Idle Mins") FROM picker_performance WHERE Zone='Frozen'
SELECT avg("Idle Mins") FROM picker_performance WHERE Zone='Frozen' GROUP BY Shift
--? How many shifts did Tina work in April?
SELECT count(*) FROM picker_performance WHERE Operative='Tina Boyle' AND month("Shift Date")=4
--? labour cost by shift
SELECT sum("Labour Cost") FROM picker_performance GROUP BY Shift
--? What did we spend on temps?
SELECT sum("Labour Cost") FROM picker_performance WHERE Contract='Agency'
--? who's our fastest picker?
/*first*/ SELECT Operative FROM picker_performance GROUP BY 1 ORDER BY avg(LPH) DESC
/*first*/ SELECT Operative FROM picker_performance GROUP BY 1 ORDER BY sum("Lines Picked")/sum("Paid Hrs") DESC
--? Who makes the most mistakes?
/*first*/ SELECT Operative FROM picker_performance GROUP BY 1 ORDER BY sum(Mispicks) DESC
/*first*/ SELECT Operative FROM picker_performance GROUP BY 1 ORDER BY sum(Mispicks)/sum("Lines Picked") DESC
--? how much time was lost standing around in May?
SELECT sum("Idle Mins") FROM picker_performance WHERE month("Shift Date")=5
SELECT sum("Idle Mins")/60 FROM picker_performance WHERE month("Shift Date")=5
--? What was the wage bill in December?
SELECT sum("Labour Cost") FROM picker_performance WHERE month("Shift Date")=12
--? What percent of shifts hit target?
/*among*/ SELECT avg(("Target Met"='Y')::INT) FROM picker_performance
--? cost per unit picked
SELECT sum("Labour Cost")/sum("Units Picked") FROM picker_performance
--? What share of our hours is agency?
/*among*/ SELECT sum("Paid Hrs") FILTER(Contract='Agency')/sum("Paid Hrs") FROM picker_performance
--? monthly trend in short picks
SELECT sum("Short Picks") FROM picker_performance GROUP BY month("Shift Date")
--? LPH voice vs paper
/*among*/ SELECT avg(LPH) FROM picker_performance WHERE "Pick Method" IN ('Voice','Paper') GROUP BY "Pick Method"
/*among*/ SELECT sum("Lines Picked")/sum("Paid Hrs") FROM picker_performance WHERE "Pick Method" IN ('Voice','Paper') GROUP BY "Pick Method"
--? Did we pick more lines in May than April?
/*among*/ SELECT sum("Lines Picked") FROM picker_performance WHERE month("Shift Date") IN (4,5) GROUP BY month("Shift Date")
/*among*/ SELECT sum("Lines Picked") FILTER(month("Shift Date")=5)-sum("Lines Picked") FILTER(month("Shift Date")=4) FROM picker_performance
--? Top 5 pickers by units
SELECT Operative FROM picker_performance GROUP BY 1 ORDER BY sum("Units Picked") DESC LIMIT 5
--? Which zone has the lowest LPH?
/*first*/ SELECT Zone FROM picker_performance GROUP BY 1 ORDER BY avg(LPH)
--? How many units did we pick last month? >> just chilled
SELECT sum("Units Picked") FROM picker_performance WHERE "Shift Date">='2025-05-01' AND Zone='Chilled'
--? agency hours this year >> by month
SELECT sum("Paid Hrs") FROM picker_performance WHERE Contract='Agency' AND year("Shift Date")=2025 GROUP BY month("Shift Date")
--? Mispicks on nights in March >> and earlies?
SELECT sum(Mispicks) FROM picker_performance WHERE Shift='Early' AND month("Shift Date")=3
--? How many orders went out late?
--? units picked by customer
