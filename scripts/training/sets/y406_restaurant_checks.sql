-- today: 2025-05-02
-- weight: 3
-- offers: false
CREATE TABLE outlets AS FROM (VALUES ('O1','Brasserie',90),('O2','Rooftop Bar',60),('O3','Garden Cafe',44),('O4','Steakhouse',70)) t("Outlet Code","Outlet","Seats");
CREATE TABLE servers AS SELECT 100+i AS "Server #", ['Maya Cole','Luis Prado','Tess Young','Andre King','Noor Aziz','Beth Shaw','Kofi Mensah','Rosa Marin'][i] AS "Server Name", CASE WHEN i%3=0 THEN 'Part-time' ELSE 'Full-time' END AS "Contract" FROM range(1,9) t(i);
CREATE TABLE closed_checks AS SELECT 40000+i AS "Check #", DATE '2024-11-01'+num(i,'d',0,180)::INT AS "Business Day", pick(i,'o',['O1','O2','O4','O3']) AS "Outlet Code", 100+num(i,'s',1,8) AS "Server #", pick(i,'p',['Dinner','Lunch','Breakfast','Late Night']) AS "Daypart", pick(i,'g',[2,2,4,1,3,6,8]) AS "Guests", round("Guests"*(12+rnd(i,'f')*24+("Daypart"='Dinner')::INT*16),2) AS "Food Sales", round("Guests"*rnd(i,'b')*24,2) AS "Bev Sales", CASE WHEN rnd(i,'x')<.14 THEN round(("Food Sales"+"Bev Sales")*.15,2) ELSE 0 END AS "Discount", round("Food Sales"+"Bev Sales"-"Discount",2) AS "Net Sales", round("Net Sales"*.08,2) AS "Tax", round("Net Sales"*(.1+rnd(i,'t')*.13),2) AS "Tip", pick(i,'y',['Credit Card','Room Charge','Cash','Gift Card']) AS "Tender", num(i,'m',25,125) AS "Duration (min)", CASE WHEN rnd(i,'r')<.45 THEN 'Yes' ELSE 'No' END AS "Reservation" FROM range(1,2901) t(i);
--? Sales last month
SELECT sum("Net Sales") FROM closed_checks JOIN outlets USING("Outlet Code") JOIN servers USING("Server #") WHERE strftime("Business Day",'%Y-%m')='2025-04'
--? Sales last month >> split by outlet
SELECT sum("Net Sales") FROM closed_checks JOIN outlets USING("Outlet Code") JOIN servers USING("Server #") WHERE strftime("Business Day",'%Y-%m')='2025-04' GROUP BY "Outlet"
--? average check at the Steakhouse
SELECT avg("Net Sales") FROM closed_checks JOIN outlets USING("Outlet Code") JOIN servers USING("Server #") WHERE "Outlet"='Steakhouse'
--? How much did Maya make in tips in March?
SELECT sum("Tip") FROM closed_checks JOIN outlets USING("Outlet Code") JOIN servers USING("Server #") WHERE "Server Name"='Maya Cole' AND strftime("Business Day",'%Y-%m')='2025-03'
--? How much did Maya make in tips in March? >> and Luis?
SELECT sum("Tip") FROM closed_checks JOIN outlets USING("Outlet Code") JOIN servers USING("Server #") WHERE "Server Name"='Luis Prado' AND strftime("Business Day",'%Y-%m')='2025-03'
--? Total discounts this year
SELECT sum("Discount") FROM closed_checks JOIN outlets USING("Outlet Code") JOIN servers USING("Server #") WHERE year("Business Day")=2025
--? number of checks by daypart
SELECT count(*) FROM closed_checks JOIN outlets USING("Outlet Code") JOIN servers USING("Server #") GROUP BY "Daypart"
--? Beverage sales at the Rooftop Bar
SELECT sum("Bev Sales") FROM closed_checks JOIN outlets USING("Outlet Code") JOIN servers USING("Server #") WHERE "Outlet"='Rooftop Bar'
--? How many checks were paid in cash?
SELECT count(*) FROM closed_checks JOIN outlets USING("Outlet Code") JOIN servers USING("Server #") WHERE "Tender"='Cash'
--? Tax collected in Q1
SELECT sum("Tax") FROM closed_checks JOIN outlets USING("Outlet Code") JOIN servers USING("Server #") WHERE (year("Business Day")=2025 AND quarter("Business Day")=1)
--? average party size at dinner
SELECT avg("Guests") FROM closed_checks JOIN outlets USING("Outlet Code") JOIN servers USING("Server #") WHERE "Daypart"='Dinner'
--? Food sales in December
SELECT sum("Food Sales") FROM closed_checks JOIN outlets USING("Outlet Code") JOIN servers USING("Server #") WHERE strftime("Business Day",'%Y-%m')='2024-12'
--? How many checks had 6 or more guests?
SELECT count(*) FROM closed_checks JOIN outlets USING("Outlet Code") JOIN servers USING("Server #") WHERE "Guests">=6
--? How many covers did we do last month?
SELECT sum("Guests") FROM closed_checks JOIN outlets USING("Outlet Code") JOIN servers USING("Server #") WHERE strftime("Business Day",'%Y-%m')='2025-04'
--? How long do people sit at a table?
SELECT avg("Duration (min)") FROM closed_checks JOIN outlets USING("Outlet Code") JOIN servers USING("Server #")
--? Sales per guest by outlet
SELECT sum("Net Sales")/sum("Guests") FROM closed_checks JOIN outlets USING("Outlet Code") JOIN servers USING("Server #") GROUP BY "Outlet"
SELECT avg(("Net Sales")/nullif("Guests",0)) FROM closed_checks JOIN outlets USING("Outlet Code") JOIN servers USING("Server #") GROUP BY "Outlet"
--? tips as a percent of sales
SELECT sum("Tip")/sum("Net Sales") FROM closed_checks JOIN outlets USING("Outlet Code") JOIN servers USING("Server #")
SELECT avg(("Tip")/nullif("Net Sales",0)) FROM closed_checks JOIN outlets USING("Outlet Code") JOIN servers USING("Server #")
--? What share of checks had a reservation?
/*among*/ SELECT count(*) FILTER (WHERE "Reservation"='Yes')/count(*) FROM closed_checks JOIN outlets USING("Outlet Code") JOIN servers USING("Server #")
--? How much of our sales is dinner, in percent?
/*among*/ SELECT sum("Net Sales") FILTER (WHERE "Daypart"='Dinner')/sum("Net Sales") FROM closed_checks JOIN outlets USING("Outlet Code") JOIN servers USING("Server #")
--? Sales by month
SELECT sum("Net Sales") FROM closed_checks JOIN outlets USING("Outlet Code") JOIN servers USING("Server #") GROUP BY date_trunc('month',"Business Day")
--? Were April sales up on March?
/*among*/ SELECT (SELECT sum("Net Sales") FROM closed_checks JOIN outlets USING("Outlet Code") JOIN servers USING("Server #") WHERE strftime("Business Day",'%Y-%m')='2025-04'), (SELECT sum("Net Sales") FROM closed_checks JOIN outlets USING("Outlet Code") JOIN servers USING("Server #") WHERE strftime("Business Day",'%Y-%m')='2025-03')
/*among*/ SELECT (SELECT sum("Net Sales") FROM closed_checks JOIN outlets USING("Outlet Code") JOIN servers USING("Server #") WHERE strftime("Business Day",'%Y-%m')='2025-04')-(SELECT sum("Net Sales") FROM closed_checks JOIN outlets USING("Outlet Code") JOIN servers USING("Server #") WHERE strftime("Business Day",'%Y-%m')='2025-03')
/*among*/ SELECT (SELECT sum("Net Sales") FROM closed_checks JOIN outlets USING("Outlet Code") JOIN servers USING("Server #") WHERE strftime("Business Day",'%Y-%m')='2025-04')/(SELECT sum("Net Sales") FROM closed_checks JOIN outlets USING("Outlet Code") JOIN servers USING("Server #") WHERE strftime("Business Day",'%Y-%m')='2025-03')-1
--? lunch vs dinner average check
/*among*/ SELECT (SELECT avg("Net Sales") FROM closed_checks JOIN outlets USING("Outlet Code") JOIN servers USING("Server #") WHERE "Daypart"='Lunch'), (SELECT avg("Net Sales") FROM closed_checks JOIN outlets USING("Outlet Code") JOIN servers USING("Server #") WHERE "Daypart"='Dinner')
/*among*/ SELECT (SELECT avg("Net Sales") FROM closed_checks JOIN outlets USING("Outlet Code") JOIN servers USING("Server #") WHERE "Daypart"='Lunch')-(SELECT avg("Net Sales") FROM closed_checks JOIN outlets USING("Outlet Code") JOIN servers USING("Server #") WHERE "Daypart"='Dinner')
--? Brasserie guests month by month
SELECT sum("Guests") FROM closed_checks JOIN outlets USING("Outlet Code") JOIN servers USING("Server #") WHERE "Outlet"='Brasserie' GROUP BY date_trunc('month',"Business Day")
--? Top 3 servers by sales
SELECT "Server Name" FROM closed_checks JOIN outlets USING("Outlet Code") JOIN servers USING("Server #") GROUP BY "Server Name" ORDER BY sum("Net Sales") DESC NULLS LAST LIMIT 3
--? Top 3 servers by sales >> by tips instead
SELECT "Server Name" FROM closed_checks JOIN outlets USING("Outlet Code") JOIN servers USING("Server #") GROUP BY "Server Name" ORDER BY sum("Tip") DESC NULLS LAST LIMIT 3
--? Which outlet has the lowest sales?
/*first*/ SELECT "Outlet" FROM closed_checks JOIN outlets USING("Outlet Code") JOIN servers USING("Server #") GROUP BY "Outlet" ORDER BY sum("Net Sales") ASC NULLS LAST
--? Who gives the most in discounts?
/*first*/ SELECT "Server Name" FROM closed_checks JOIN outlets USING("Outlet Code") JOIN servers USING("Server #") GROUP BY "Server Name" ORDER BY sum("Discount") DESC NULLS LAST
--? What was our best day for sales?
/*first*/ SELECT "Business Day" FROM closed_checks JOIN outlets USING("Outlet Code") JOIN servers USING("Server #") GROUP BY "Business Day" ORDER BY sum("Net Sales") DESC NULLS LAST
--? What's our best selling dish?
--? labor cost by outlet
