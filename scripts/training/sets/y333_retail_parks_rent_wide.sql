-- today: 2025-01-09
-- weight: 3
-- offers: false
CREATE TABLE rent_received_2024 AS SELECT 'L'||(2100+i) "Lease ID", ['Amber','Bolt','Clover','Dash','Echo','Fable','Grove','Halo','Indigo','Jolly','Kite','Lark','Mint','Nova','Orbit','Plum','Quill','Rowan','Sable','Tide','Umber','Vale','Willow','Yonder','Zest','Atlas','Briar','Crown','Dove','Ember','Fern','Gable','Hive','Ivy','Jade'][i//6+1]||' '||['Clothing','Kitchen','Interiors','Pharmacy','Gym','Mobile'][i%6+1] "Tenant", pick(i,'c',['Kingsway Centre','Meadow Park','The Arcade','Quayside','Station Walk']) "Property", ['Fashion','Food & Drink','Homeware','Health','Leisure','Electronics'][i%6+1] "Trade", if("Property" IN ('Kingsway Centre','Quayside'),'Ruth Ames','Callum Reid') "Asset Manager", num(i,'s',60,900)*10 "Area (sq ft)", DATE '2025-02-01'+num(i,'e',0,2900)::INT "Lease Expiry", if(rnd(i,'b')<.3,'Yes','No') "Break Clause", round("Area (sq ft)"*(18+22*rnd(i,'r'))/12)::INT*12 "Annual Rent", "Annual Rent"//12*(rnd(i,'1')>.02)::INT "Jan-24", "Annual Rent"//12*(rnd(i,'2')>.03)::INT "Feb-24", "Annual Rent"//12*(rnd(i,'3')>.02)::INT "Mar-24", "Annual Rent"//12*(rnd(i,'4')>.02)::INT "Apr-24", "Annual Rent"//12*(rnd(i,'5')>.02)::INT "May-24", "Annual Rent"//12*(rnd(i,'6')>.03)::INT "Jun-24", "Annual Rent"//12*(rnd(i,'7')>.02)::INT "Jul-24", "Annual Rent"//12*(rnd(i,'8')>.04)::INT "Aug-24", "Annual Rent"//12*(rnd(i,'9')>.03)::INT "Sep-24", "Annual Rent"//12*(rnd(i,'10')>.04)::INT "Oct-24", "Annual Rent"//12*(rnd(i,'11')>.05)::INT "Nov-24", "Annual Rent"//12*(rnd(i,'12')>.07)::INT "Dec-24", "Jan-24"+"Feb-24"+"Mar-24"+"Apr-24"+"May-24"+"Jun-24"+"Jul-24"+"Aug-24"+"Sep-24"+"Oct-24"+"Nov-24"+"Dec-24" "Total Received", "Annual Rent"-"Total Received" "Arrears" FROM range(210) t(i);
--? How much rent did we receive in December?
SELECT sum("Dec-24") FROM rent_received_2024
--? arrears by property
SELECT sum(Arrears) FROM rent_received_2024 GROUP BY Property
--? How many tenants at Quayside?
SELECT count(*) FROM rent_received_2024 WHERE Property='Quayside'
--? Leases expiring this year
SELECT count(*) FROM rent_received_2024 WHERE year("Lease Expiry")=2025
SELECT Tenant FROM rent_received_2024 WHERE year("Lease Expiry")=2025
SELECT "Lease ID" FROM rent_received_2024 WHERE year("Lease Expiry")=2025
--? average annual rent by trade
SELECT avg("Annual Rent") FROM rent_received_2024 GROUP BY Trade
--? Rent received at Meadow Park in Q3
SELECT sum("Jul-24"+"Aug-24"+"Sep-24") FROM rent_received_2024 WHERE Property='Meadow Park'
--? total received from fashion tenants
SELECT sum("Total Received") FROM rent_received_2024 WHERE Trade='Fashion'
--? Who owes us the most?
/*first*/ SELECT Tenant FROM rent_received_2024 ORDER BY Arrears DESC
--? how much space does Ruth look after
SELECT sum("Area (sq ft)") FROM rent_received_2024 WHERE "Asset Manager"='Ruth Ames'
--? How many shops are behind?
SELECT count(*) FROM rent_received_2024 WHERE Arrears>0
--? when is Kite Pharmacy up for renewal
SELECT "Lease Expiry" FROM rent_received_2024 WHERE Tenant='Kite Pharmacy'
--? What did the restaurants and cafes pay us in June?
SELECT sum("Jun-24") FROM rent_received_2024 WHERE Trade='Food & Drink'
--? What's our collection rate?
/*among*/ SELECT sum("Total Received")/sum("Annual Rent") FROM rent_received_2024
--? annual rent per sq ft by property
SELECT sum("Annual Rent")/sum("Area (sq ft)") FROM rent_received_2024 GROUP BY Property
SELECT avg("Annual Rent"/"Area (sq ft)") FROM rent_received_2024 GROUP BY Property
--? What share of leases have a break clause?
/*among*/ SELECT avg(("Break Clause"='Yes')::INT) FROM rent_received_2024
--? rent received by month
SELECT sum(v) FROM (UNPIVOT rent_received_2024 ON COLUMNS('-24$') INTO NAME m VALUE v) GROUP BY m
SELECT sum(COLUMNS('-24$')) FROM rent_received_2024
--? Did we collect more in November than October?
/*among*/ SELECT sum("Nov-24"),sum("Oct-24") FROM rent_received_2024
--? Ruth vs Callum arrears
/*among*/ SELECT sum(Arrears) FROM rent_received_2024 GROUP BY "Asset Manager"
--? Top 5 tenants by annual rent
SELECT Tenant FROM rent_received_2024 ORDER BY "Annual Rent" DESC LIMIT 5
--? Which property brought in the least in March?
/*first*/ SELECT Property FROM rent_received_2024 GROUP BY 1 ORDER BY sum("Mar-24")
--? How much rent did we receive in December? >> just The Arcade
SELECT sum("Dec-24") FROM rent_received_2024 WHERE Property='The Arcade'
--? Rent received at Meadow Park in Q3 >> and Q4?
SELECT sum("Oct-24"+"Nov-24"+"Dec-24") FROM rent_received_2024 WHERE Property='Meadow Park'
--? Top 5 tenants by annual rent >> what do they add up to
SELECT sum(r) FROM (SELECT "Annual Rent" r FROM rent_received_2024 ORDER BY 1 DESC LIMIT 5)
--? Footfall at Kingsway in December
--? how much rent did we receive in 2022
