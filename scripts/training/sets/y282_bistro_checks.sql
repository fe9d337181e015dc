-- today: 2025-08-04
-- weight: 3
-- offers: false
CREATE TABLE guest_checks AS SELECT 20000+i "Check No", DATE '2024-11-01'+(i*272//2600)::INT "Business Date", strftime("Business Date",'%a') "Day", pick(i,'m',['Dinner','Dinner','Lunch','Brunch']) "Meal Period", pick(i,'s',['Rosa','Marcus','Dana','Eli','Noor','Victor','Kate']) "Server", pick(i,'a',['Main Room','Patio','Bar']) "Section", CASE "Section" WHEN 'Main Room' THEN 0 WHEN 'Patio' THEN 20 ELSE 40 END+num(i,'t',1,10) "Table", pick(i,'g',[2,2,4,3,1,5,6,8]) "Party Size", CASE WHEN rnd(i,'r')<0.55 THEN 'Yes' ELSE 'No' END "Reservation", num(i,'d',30,100)+"Party Size"*4 "Minutes Seated", round("Party Size"*(14+rnd(i,'f')*16+CASE WHEN "Meal Period"='Dinner' THEN 11 ELSE 0 END),2) "Food Sales", round("Party Size"*rnd(i,'b')*18,2) "Bev Sales", CASE WHEN rnd(i,'c')<0.07 THEN round("Food Sales"*0.25,2) ELSE 0 END "Comps", round("Food Sales"+"Bev Sales"-"Comps",2) "Check Total", round("Check Total"*(0.12+rnd(i,'p')*0.11),2) "Gratuity", pick(i,'y',['Visa','Mastercard','Amex','Cash']) "Tender", CASE WHEN "Comps">0 THEN pick(i,'n',['Long wait','Birthday','Wrong dish','Cold food']) END "Comp Reason" FROM range(1,2601) t(i);
--? Total sales last month
SELECT sum("Check Total") FROM guest_checks WHERE "Business Date">='2025-07-01'
SELECT sum("Food Sales"+"Bev Sales") FROM guest_checks WHERE "Business Date">='2025-07-01'
--? average check by meal period
SELECT avg("Check Total") FROM guest_checks GROUP BY "Meal Period"
--? How many checks did Marcus have in June?
SELECT count(*) FROM guest_checks WHERE Server='Marcus' AND month("Business Date")=6
--? food sales on the patio
SELECT sum("Food Sales") FROM guest_checks WHERE Section='Patio'
--? Average party size on Saturdays
SELECT avg("Party Size") FROM guest_checks WHERE Day='Sat'
--? comps by reason
SELECT sum(Comps) FROM guest_checks WHERE Comps>0 GROUP BY "Comp Reason"
SELECT sum(Comps) FROM guest_checks GROUP BY "Comp Reason"
SELECT count(*) FROM guest_checks WHERE Comps>0 GROUP BY "Comp Reason"
--? How many parties of 6 or more this year?
SELECT count(*) FROM guest_checks WHERE "Party Size">=6 AND year("Business Date")=2025
--? How many people did we feed in December?
SELECT sum("Party Size") FROM guest_checks WHERE month("Business Date")=12
--? how long do diners stay
SELECT avg("Minutes Seated") FROM guest_checks
--? How many walk-ins last month?
SELECT count(*) FROM guest_checks WHERE Reservation='No' AND "Business Date">='2025-07-01'
SELECT sum("Party Size") FROM guest_checks WHERE Reservation='No' AND "Business Date">='2025-07-01'
--? which waiter makes the most in tips
/*first*/ SELECT Server FROM guest_checks GROUP BY 1 ORDER BY sum(Gratuity) DESC
--? How much have we given away on the house?
SELECT sum(Comps) FROM guest_checks
--? spend per head at dinner
SELECT sum("Check Total")/sum("Party Size") FROM guest_checks WHERE "Meal Period"='Dinner'
SELECT avg("Check Total"/"Party Size") FROM guest_checks WHERE "Meal Period"='Dinner'
--? tip percentage by server
SELECT sum(Gratuity)/sum("Check Total") FROM guest_checks GROUP BY Server
SELECT avg(Gratuity/"Check Total") FROM guest_checks GROUP BY Server
--? What share of checks are paid by Amex?
/*among*/ SELECT avg((Tender='Amex')::INT) FROM guest_checks
--? drink sales month by month
SELECT sum("Bev Sales") FROM guest_checks GROUP BY month("Business Date")
--? Is the average check higher with a reservation?
/*among*/ SELECT avg("Check Total") FROM guest_checks GROUP BY Reservation
--? lunch vs brunch sales in July
/*among*/ SELECT sum("Check Total") FROM guest_checks WHERE "Meal Period"<>'Dinner' AND month("Business Date")=7 GROUP BY "Meal Period"
/*among*/ SELECT sum("Food Sales"+"Bev Sales") FROM guest_checks WHERE "Meal Period"<>'Dinner' AND month("Business Date")=7 GROUP BY "Meal Period"
--? Top 3 servers by sales
SELECT Server FROM guest_checks GROUP BY 1 ORDER BY sum("Check Total") DESC LIMIT 3
--? Which table brings in the most?
/*first*/ SELECT "Table" FROM guest_checks GROUP BY 1 ORDER BY sum("Check Total") DESC
--? How many checks did Marcus have in June? >> and Dana?
SELECT count(*) FROM guest_checks WHERE Server='Dana' AND month("Business Date")=6
--? average check by meal period >> weekends only
SELECT avg("Check Total") FROM guest_checks WHERE Day IN ('Sat','Sun') GROUP BY "Meal Period"
--? food sales on the patio >> what about beverages
SELECT sum("Bev Sales") FROM guest_checks WHERE Section='Patio'
--? What's our most ordered dessert?
--? no-shows last month
