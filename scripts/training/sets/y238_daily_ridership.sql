-- today: 2024-12-03
-- weight: 3
CREATE TABLE "Daily Network Patronage" AS SELECT d "Service Date",dayname(d) "Day",t "Day Type",round(212000*f*(0.92+0.16*rnd(i,'b')))::INT "Bus Boardings",round(305000*f*(0.92+0.16*rnd(i,'m'))*if(s,0.2,1))::INT "Metro Boardings",round(74000*f*(0.9+0.2*rnd(i,'t')))::INT "Tram Boardings",round(9000*(1-0.45*cos(dayofyear(d)*2*pi()/365))*(0.8+0.4*rnd(i,'f')))::INT "Ferry Boardings","Bus Boardings"+"Metro Boardings"+"Tram Boardings"+"Ferry Boardings" "All Modes",round("All Modes"*(1.55+0.15*(year(d)-2022)+0.1*rnd(i,'r')),2) "Fare Revenue ($)",if(t='Weekday',9400,6100)+num(i,'s',0,120) "Trips Scheduled",num(i,'c',20,210)+if(s,1900,0) "Trips Cancelled",round(84+12*rnd(i,'o')-if(s,15,0),1) "On Time (%)",CASE WHEN s THEN 'Industrial action' WHEN rnd(i,'w')<0.03 THEN 'Severe weather' WHEN rnd(i,'e')<0.04 THEN 'Major event' END "Disruption Note" FROM (SELECT i,DATE '2022-01-01'+i::INT d,CASE WHEN strftime(d,'%m%d') IN ('0101','0501','1225','1226') THEN 'Public Holiday' WHEN isodow(d)>5 THEN 'Weekend' ELSE 'Weekday' END t,(0.8+i/4000)*CASE t WHEN 'Weekday' THEN 1 WHEN 'Weekend' THEN 0.58 ELSE 0.35 END f,rnd(i,'k')<0.018 s FROM range(1065) z(i));
--? Total boardings last month
SELECT sum("All Modes") FROM "Daily Network Patronage" WHERE "Service Date">='2024-11-01'
--? average weekday bus boardings this year
SELECT avg("Bus Boardings") FROM "Daily Network Patronage" WHERE year("Service Date")=2024 AND "Day Type"='Weekday'
SELECT avg("Bus Boardings") FROM "Daily Network Patronage" WHERE year("Service Date")=2024 AND isodow("Service Date")<6
--? Fare revenue in 2023
SELECT sum("Fare Revenue ($)") FROM "Daily Network Patronage" WHERE year("Service Date")=2023
--? How many trips were cancelled in October?
SELECT sum("Trips Cancelled") FROM "Daily Network Patronage" WHERE strftime("Service Date",'%Y%m')='202410'
--? average ridership by day of the week
SELECT avg("All Modes") FROM "Daily Network Patronage" GROUP BY "Day"
--? Tram boardings on 4 July 2024
SELECT "Tram Boardings" FROM "Daily Network Patronage" WHERE "Service Date"='2024-07-04'
--? how many days had severe weather
SELECT count(*) FROM "Daily Network Patronage" WHERE "Disruption Note"='Severe weather'
--? How many days did we lose to strikes last year?
SELECT count(*) FROM "Daily Network Patronage" WHERE "Disruption Note"='Industrial action' AND year("Service Date")=2023
--? how punctual were we in September?
SELECT avg("On Time (%)") FROM "Daily Network Patronage" WHERE strftime("Service Date",'%Y%m')='202409'
SELECT sum("On Time (%)"*"Trips Scheduled")/sum("Trips Scheduled") FROM "Daily Network Patronage" WHERE strftime("Service Date",'%Y%m')='202409'
SELECT sum("On Time (%)"*("Trips Scheduled"-"Trips Cancelled"))/sum("Trips Scheduled"-"Trips Cancelled") FROM "Daily Network Patronage" WHERE strftime("Service Date",'%Y%m')='202409'
--? How many people took the subway this year?
SELECT sum("Metro Boardings") FROM "Daily Network Patronage" WHERE year("Service Date")=2024
--? what do we take in tickets on a typical Sunday?
SELECT avg("Fare Revenue ($)") FROM "Daily Network Patronage" WHERE "Day"='Sunday'
SELECT median("Fare Revenue ($)") FROM "Daily Network Patronage" WHERE "Day"='Sunday'
--? How many services actually ran last month?
SELECT sum("Trips Scheduled"-"Trips Cancelled") FROM "Daily Network Patronage" WHERE "Service Date">='2024-11-01'
--? cancellation rate this year
/*among*/ SELECT sum("Trips Cancelled")/sum("Trips Scheduled") FROM "Daily Network Patronage" WHERE year("Service Date")=2024
--? What share of boardings are on the bus?
/*among*/ SELECT sum("Bus Boardings")/sum("All Modes") FROM "Daily Network Patronage"
--? Revenue per passenger in 2023
SELECT sum("Fare Revenue ($)")/sum("All Modes") FROM "Daily Network Patronage" WHERE year("Service Date")=2023
--? ferry boardings by month this year
SELECT sum("Ferry Boardings") FROM "Daily Network Patronage" WHERE year("Service Date")=2024 GROUP BY month("Service Date")
--? Was ridership up in 2023 on 2022?
/*among*/ SELECT sum("All Modes") FROM "Daily Network Patronage" WHERE year("Service Date")<2024 GROUP BY year("Service Date")
/*among*/ SELECT sum("All Modes") FILTER (year("Service Date")=2023)/sum("All Modes") FILTER (year("Service Date")=2022)-1 FROM "Daily Network Patronage"
/*among*/ SELECT sum("All Modes") FILTER (year("Service Date")=2023)-sum("All Modes") FILTER (year("Service Date")=2022) FROM "Daily Network Patronage"
--? bus vs metro last month
/*among*/ SELECT sum("Bus Boardings"),sum("Metro Boardings") FROM "Daily Network Patronage" WHERE "Service Date">='2024-11-01'
--? What was our busiest day ever?
/*first*/ SELECT "Service Date" FROM "Daily Network Patronage" ORDER BY "All Modes" DESC
--? 5 days with the lowest revenue in 2024
SELECT "Service Date" FROM "Daily Network Patronage" WHERE year("Service Date")=2024 ORDER BY "Fare Revenue ($)" LIMIT 5
--? Total boardings last month >> weekends only
SELECT sum("All Modes") FROM "Daily Network Patronage" WHERE "Service Date">='2024-11-01' AND "Day Type"='Weekend'
--? Fare revenue in 2023 >> by quarter
SELECT sum("Fare Revenue ($)") FROM "Daily Network Patronage" WHERE year("Service Date")=2023 GROUP BY quarter("Service Date")
--? How many trips were cancelled in October? >> and in June?
SELECT sum("Trips Cancelled") FROM "Daily Network Patronage" WHERE strftime("Service Date",'%Y%m')='202406'
--? Which bus route is the busiest?
--? ferry fare revenue this year
