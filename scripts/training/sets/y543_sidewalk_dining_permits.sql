-- today: 2025-07-03
-- weight: 3
CREATE TABLE permits AS SELECT 'SD-'||(4000+i) "Permit No", pick(i,'a',['Luna','Olive','Harbor','Maple','Copper','Juniper','Saffron'])||' '||pick(i,'b',['Cafe','Grill','Tavern','Bakery','Kitchen']) "Doing Business As", pick(i,'n',['Downtown','Riverside','Old Town','Midtown','Eastlake','Hillcrest']) Neighborhood, num(i,'w',1,9) Ward, pick(i,'t',['Sidewalk Cafe','Parklet','Rooftop','Street Closure']) "Setup Type", DATE '2023-01-01'+num(i,'d',0,911)::INT "Filed Date", CASE WHEN "Filed Date">'2025-04-15' THEN 'Pending' ELSE pick(i,'s',['Issued','Issued','Issued','Denied','Withdrawn','Pending']) END Status, CASE WHEN Status='Issued' THEN num(i,'r',6,75) END "Days To Issue", "Filed Date"+"Days To Issue"::INT "Issued Date", num(i,'e',6,70) Seats, Seats*num(i,'q',12,18) "Area Sq Ft", CASE WHEN Status='Issued' THEN 150+"Area Sq Ft"*2 ELSE 150 END "Fees Paid", pick(i,'l',['N','Y']) "Alcohol Served" FROM range(1100) t(i);
--? How many applications are pending?
SELECT count(*) FROM permits WHERE Status='Pending'
--? applications filed last month
SELECT count(*) FROM permits WHERE "Filed Date">='2025-06-01'
--? Total fees by neighborhood
SELECT sum("Fees Paid") FROM permits GROUP BY Neighborhood
--? How many permits were issued in 2024?
SELECT count(*) FROM permits WHERE year("Issued Date")=2024
--? average seats for a parklet
SELECT avg(Seats) FROM permits WHERE "Setup Type"='Parklet'
--? denied applications in ward 4
SELECT count(*) FROM permits WHERE Status='Denied' AND Ward=4
--? Breakdown by status
SELECT count(*) FROM permits GROUP BY Status
--? How many rooftop applications serve alcohol?
SELECT count(*) FROM permits WHERE "Setup Type"='Rooftop' AND "Alcohol Served"='Y'
--? total square footage of issued permits
SELECT sum("Area Sq Ft") FROM permits WHERE Status='Issued'
--? Fees on applications filed this year
SELECT sum("Fees Paid") FROM permits WHERE year("Filed Date")=2025
--? Average days to issue by setup type
SELECT avg("Days To Issue") FROM permits GROUP BY "Setup Type"
--? How long do restaurants wait for a yes?
SELECT avg("Days To Issue") FROM permits
SELECT median("Days To Issue") FROM permits
--? how many did we turn down?
SELECT count(*) FROM permits WHERE Status='Denied'
--? What share of applications were withdrawn?
/*among*/ SELECT avg((Status='Withdrawn')::INT) FROM permits
--? percent serving alcohol by neighborhood
SELECT avg(("Alcohol Served"='Y')::INT) FROM permits GROUP BY Neighborhood
--? Downtown's share of the fees
/*among*/ SELECT sum("Fees Paid") FILTER(Neighborhood='Downtown')/sum("Fees Paid") FROM permits
--? fees per seat on issued permits
SELECT sum("Fees Paid")/sum(Seats) FROM permits WHERE Status='Issued'
SELECT avg("Fees Paid"/Seats) FROM permits WHERE Status='Issued'
--? Monthly applications in 2024
SELECT count(*) FROM permits WHERE year("Filed Date")=2024 GROUP BY month("Filed Date")
--? permits issued per year
SELECT count(*) FROM permits WHERE Status='Issued' GROUP BY year("Issued Date")
--? Do parklets take longer to issue than sidewalk cafes?
/*among*/ SELECT avg("Days To Issue") FROM permits WHERE "Setup Type" IN ('Parklet','Sidewalk Cafe') GROUP BY "Setup Type"
--? Riverside vs Old Town fees
/*among*/ SELECT sum("Fees Paid") FROM permits WHERE Neighborhood IN ('Riverside','Old Town') GROUP BY Neighborhood
--? Which ward has the most applications?
/*first*/ SELECT Ward FROM permits GROUP BY 1 ORDER BY count(*) DESC
--? top 3 neighborhoods by fees
SELECT Neighborhood FROM permits GROUP BY 1 ORDER BY sum("Fees Paid") DESC LIMIT 3
--? Which neighborhood is slowest to get a permit?
/*first*/ SELECT Neighborhood FROM permits GROUP BY 1 ORDER BY avg("Days To Issue") DESC
--? least common setup type
/*first*/ SELECT "Setup Type" FROM permits GROUP BY 1 ORDER BY count(*)
--? How many applications are pending? >> by ward
SELECT count(*) FROM permits WHERE Status='Pending' GROUP BY Ward
--? How many permits were issued in 2024? >> and 2023?
SELECT count(*) FROM permits WHERE year("Issued Date")=2023
--? average seats for a parklet >> what about rooftops
SELECT avg(Seats) FROM permits WHERE "Setup Type"='Rooftop'
--? How many noise complaints did parklets get?
--? Which reviewer denies the most?
