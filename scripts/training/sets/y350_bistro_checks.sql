-- today: 2025-09-02
-- weight: 3
-- offers: false
CREATE TABLE closed_checks AS SELECT 10000+i AS "Check #",DATE '2025-03-01'+(i*184//2200)::INT AS "Business Date",left(dayname("Business Date"),3) AS "Day",pick(i,'m',['Dinner','Lunch']) AS "Meal Period",pick(i,'s',['Amber','Diego','Kofi','Lena','Marcus','Sofia']) AS "Server",pick(i,'a',['Dining Room','Patio','Bar']) AS "Section",num(i,'t',1,9)+CASE "Section" WHEN 'Patio' THEN 20 WHEN 'Bar' THEN 40 ELSE 0 END AS "Table",pick(i,'g',[2,2,4,3,1,5,6,8]) AS "Guests",round("Guests"*num(i,'f',1400,3000)/100*CASE "Meal Period" WHEN 'Dinner' THEN 1.4 ELSE 1 END,2) AS "Food $",round("Guests"*num(i,'b',0,1800)/100,2) AS "Drinks $",CASE WHEN rnd(i,'c')<0.07 THEN round("Food $"*0.25,2) ELSE 0 END AS "Comps $",round("Food $"+"Drinks $"-"Comps $",2) AS "Net Sales $",round("Net Sales $"*0.08,2) AS "Tax $",round("Net Sales $"*num(i,'p',10,24)/100,2) AS "Tip $",pick(i,'y',['Visa','Mastercard','Amex','Cash']) AS "Payment",CASE WHEN rnd(i,'r')<0.42 THEN 'Yes' ELSE 'No' END AS "Reservation",num(i,'du',30,80)+"Guests"*6 AS "Minutes Seated" FROM range(2200) t(i);
--? Sales last month
SELECT sum("Net Sales $") FROM closed_checks WHERE (year("Business Date")=2025 AND month("Business Date")=8)
--? How many guests did we serve in July?
SELECT sum("Guests") FROM closed_checks WHERE (year("Business Date")=2025 AND month("Business Date")=7)
--? tips by server
SELECT sum("Tip $") FROM closed_checks GROUP BY "Server"
--? What's the average check?
SELECT avg("Net Sales $") FROM closed_checks
--? Drink sales on the patio
SELECT sum("Drinks $") FROM closed_checks WHERE "Section"='Patio'
--? Number of checks by payment type
SELECT count(*) FROM closed_checks GROUP BY "Payment"
--? Total comps in June
SELECT sum("Comps $") FROM closed_checks WHERE (year("Business Date")=2025 AND month("Business Date")=6)
--? average party size at dinner
SELECT avg("Guests") FROM closed_checks WHERE "Meal Period"='Dinner'
--? Sales by day of week
SELECT sum("Net Sales $") FROM closed_checks GROUP BY "Day"
--? How much tax did we collect in Q2?
SELECT sum("Tax $") FROM closed_checks WHERE (year("Business Date")=2025 AND quarter("Business Date")=2)
--? Lunch food sales in August
SELECT sum("Food $") FROM closed_checks WHERE (year("Business Date")=2025 AND month("Business Date")=8) AND "Meal Period"='Lunch'
--? How many covers did we do last month?
SELECT sum("Guests") FROM closed_checks WHERE (year("Business Date")=2025 AND month("Business Date")=8)
--? How long do people stay?
SELECT avg("Minutes Seated") FROM closed_checks
--? Average spend per guest
SELECT sum("Net Sales $")/sum("Guests") FROM closed_checks
--? What's the tip percentage by server?
SELECT sum("Tip $")/sum("Net Sales $") FROM closed_checks GROUP BY "Server"
SELECT avg("Tip $"/"Net Sales $") FROM closed_checks GROUP BY "Server"
--? What percent of checks had a reservation?
/*among*/ SELECT avg(CASE WHEN "Reservation"='Yes' THEN 1 ELSE 0 END) FROM closed_checks
--? What share of sales is dinner?
/*among*/ SELECT sum("Net Sales $") FILTER (WHERE "Meal Period"='Dinner')/sum("Net Sales $") FROM closed_checks
--? sales by month
SELECT sum("Net Sales $") FROM closed_checks GROUP BY date_trunc('month',"Business Date")
--? Average check at lunch vs dinner
/*among*/ SELECT avg("Net Sales $") FROM closed_checks GROUP BY "Meal Period"
--? Did we have more guests in August than July?
/*among*/ SELECT (SELECT sum("Guests") FROM closed_checks WHERE (year("Business Date")=2025 AND month("Business Date")=8)), (SELECT sum("Guests") FROM closed_checks WHERE (year("Business Date")=2025 AND month("Business Date")=7))
/*among*/ SELECT (SELECT sum("Guests") FROM closed_checks WHERE (year("Business Date")=2025 AND month("Business Date")=8))-(SELECT sum("Guests") FROM closed_checks WHERE (year("Business Date")=2025 AND month("Business Date")=7))
/*among*/ SELECT (SELECT sum("Guests") FROM closed_checks WHERE (year("Business Date")=2025 AND month("Business Date")=8))/(SELECT sum("Guests") FROM closed_checks WHERE (year("Business Date")=2025 AND month("Business Date")=7))-1
--? How did drink sales change from May to June?
/*among*/ SELECT (SELECT sum("Drinks $") FROM closed_checks WHERE (year("Business Date")=2025 AND month("Business Date")=6)), (SELECT sum("Drinks $") FROM closed_checks WHERE (year("Business Date")=2025 AND month("Business Date")=5))
/*among*/ SELECT (SELECT sum("Drinks $") FROM closed_checks WHERE (year("Business Date")=2025 AND month("Business Date")=6))-(SELECT sum("Drinks $") FROM closed_checks WHERE (year("Business Date")=2025 AND month("Business Date")=5))
/*among*/ SELECT (SELECT sum("Drinks $") FROM closed_checks WHERE (year("Business Date")=2025 AND month("Business Date")=6))/(SELECT sum("Drinks $") FROM closed_checks WHERE (year("Business Date")=2025 AND month("Business Date")=5))-1
--? Which server has the highest sales?
/*first*/ SELECT "Server" FROM closed_checks GROUP BY "Server" ORDER BY sum("Net Sales $") DESC NULLS LAST
--? Top 5 tables by sales
SELECT "Table" FROM closed_checks GROUP BY "Table" ORDER BY sum("Net Sales $") DESC NULLS LAST LIMIT 5
--? Which section has the lowest average check?
/*first*/ SELECT "Section" FROM closed_checks GROUP BY "Section" ORDER BY avg("Net Sales $") ASC NULLS LAST
--? Who gave the most in comps?
/*first*/ SELECT "Server" FROM closed_checks GROUP BY "Server" ORDER BY sum("Comps $") DESC NULLS LAST
--? Sales last month >> by section
SELECT sum("Net Sales $") FROM closed_checks WHERE (year("Business Date")=2025 AND month("Business Date")=8) GROUP BY "Section"
--? Drink sales on the patio >> and at the bar?
SELECT sum("Drinks $") FROM closed_checks WHERE "Section"='Bar'
--? tips by server >> dinner only
SELECT sum("Tip $") FROM closed_checks WHERE "Meal Period"='Dinner' GROUP BY "Server"
--? What's our best selling dessert?
--? How many no-shows did we have?
