-- today: 2024-05-06
-- offers: false
CREATE TABLE guest_checks AS SELECT 3000+i AS "check id", DATE '2023-09-01'+num(i,'d',0,247)::INT AS "business date", pick(i,'m',['Dinner','Lunch','Brunch','Late Night']) AS "meal period", pick(i,'a',['Main Room','Patio','Bar','Private Room']) AS "section",
  num(i,'t',1,28) AS "table no", pick(i,'s',['Maria G','Jake T','Aisha K','Connor B','Yuki M','Andre L','Tess R']) AS "server", pick(i,'g',[2,2,4,3,1,5,6,8]) AS "guests", CASE WHEN rnd(i,'r')<0.55 THEN 'Reservation' ELSE 'Walk-in' END AS "arrival",
  num(i,'w',0,25) AS "wait (min)", num(i,'du',35,140) AS "seated (min)", round("guests"*(16+rnd(i,'f')*26),2) AS "food", CASE WHEN rnd(i,'na')<0.7 THEN round("guests"*(6+rnd(i,'b')*20),2) ELSE 0 END AS "alcohol",
  CASE WHEN rnd(i,'c')<0.08 THEN num(i,'cc',5,15) ELSE 0 END AS "comps", round("food"+"alcohol"-"comps",2) AS "check total", round("check total"*(0.12+rnd(i,'tp')*0.12),2) AS "gratuity", pick(i,'p',['Visa','Mastercard','Amex','Cash']) AS "paid with", CASE WHEN rnd(i,'ds')<0.33 THEN 'yes' ELSE 'no' END AS "dessert ordered" FROM range(1,1701) t(i);
--? april sales
SELECT sum("check total") FROM guest_checks WHERE month("business date")=4
--? average check by meal period
SELECT avg("check total") FROM guest_checks GROUP BY "meal period"
--? how many walk ins did we have in march
SELECT count(*) FROM guest_checks WHERE arrival='Walk-in' AND month("business date")=3
SELECT sum(guests) FROM guest_checks WHERE arrival='Walk-in' AND month("business date")=3
--? comps by server
SELECT sum(comps) FROM guest_checks GROUP BY server
--? who had check 3925
SELECT server FROM guest_checks WHERE "check id"=3925
--? covers on valentines day
SELECT sum(guests) FROM guest_checks WHERE "business date"='2024-02-14'
--? amex total this year
SELECT sum("check total") FROM guest_checks WHERE "paid with"='Amex' AND year("business date")=2024
SELECT sum("check total"+gratuity) FROM guest_checks WHERE "paid with"='Amex' AND year("business date")=2024
--? how many parties of 6 or more
SELECT count(*) FROM guest_checks WHERE guests>=6
--? what did aisha make in tips last month
SELECT sum(gratuity) FROM guest_checks WHERE server='Aisha K' AND month("business date")=4
--? how long do people stay at dinner
SELECT avg("seated (min)") FROM guest_checks WHERE "meal period"='Dinner'
--? how much booze do we sell on the patio
SELECT sum(alcohol) FROM guest_checks WHERE section='Patio'
--? typical party size at brunch
SELECT avg(guests) FROM guest_checks WHERE "meal period"='Brunch'
SELECT median(guests) FROM guest_checks WHERE "meal period"='Brunch'
--? how many tables were kept waiting over 20 minutes
SELECT count(*) FROM guest_checks WHERE "wait (min)">20
--? biggest bill we've had
SELECT max("check total") FROM guest_checks
--? average tip percentage
/*among*/ SELECT sum(gratuity)/sum("check total") FROM guest_checks
/*among*/ SELECT avg(gratuity/"check total") FROM guest_checks
--? dessert attach rate by server
SELECT avg(("dessert ordered"='yes')::INT) FROM guest_checks GROUP BY server
--? per person spend at lunch
SELECT sum("check total")/sum(guests) FROM guest_checks WHERE "meal period"='Lunch'
SELECT avg("check total"/guests) FROM guest_checks WHERE "meal period"='Lunch'
--? what share of checks have no alcohol on them
/*among*/ SELECT avg((alcohol=0)::INT) FROM guest_checks
--? do people who book spend more than walk-ins?
/*among*/ SELECT avg("check total") FROM guest_checks GROUP BY arrival
--? food vs alcohol sales in december
/*among*/ SELECT sum(food), sum(alcohol) FROM guest_checks WHERE month("business date")=12
--? fridays or saturdays, which brings in more
/*among*/ SELECT sum("check total") FROM guest_checks WHERE isodow("business date") IN (5,6) GROUP BY isodow("business date")
/*first*/ SELECT dayname("business date") FROM guest_checks WHERE isodow("business date") IN (5,6) GROUP BY 1 ORDER BY sum("check total") DESC
--? which table earns the most
/*first*/ SELECT "table no" FROM guest_checks GROUP BY 1 ORDER BY sum("check total") DESC
--? top 3 waiters by average check
SELECT server FROM guest_checks GROUP BY 1 ORDER BY avg("check total") DESC LIMIT 3
--? who turns tables fastest
/*first*/ SELECT server FROM guest_checks GROUP BY 1 ORDER BY avg("seated (min)")
--? guest count by month
SELECT sum(guests) FROM guest_checks GROUP BY month("business date")
--? average wait for walk-ins >> and with a reservation?
SELECT avg("wait (min)") FROM guest_checks WHERE arrival='Reservation'
--? sales by section >> dinner only pls
SELECT sum("check total") FROM guest_checks WHERE "meal period"='Dinner' GROUP BY section
--? how many checks did Jake have in january >> and Tess
SELECT count(*) FROM guest_checks WHERE server='Tess R' AND month("business date")=1
--? best selling entree
--? how many no-shows last month
