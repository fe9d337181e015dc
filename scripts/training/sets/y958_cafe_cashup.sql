-- today: 2025-05-02
-- weight: 3
-- offers: false
CREATE TABLE cashup AS SELECT DATE '2023-05-01'+i::INT "Date", dayname("Date") DOW, pick(i,'m',['Rosa','Will','Hana']) "Closed By", pick(i,'w',['Cloudy','Sunny','Rain']) Weather, num(i,'c',60,190) Covers, Covers*num(i,'f',4,7) Food, Covers*num(i,'b',3,4) Bev, Food+Bev "Z Total", round("Z Total"*(.7+rnd(i,'k')*.2),2) PDQ, round("Z Total"-PDQ,2) Cash, if(rnd(i,'o')<.2,num(i,'v',-15,8),0) "Over/Short", num(i,'t',5,60) Gratuities, num(i,'s',18,32) "Staff Hrs", "Staff Hrs"*12.5 "Labour £", num(i,'x',0,45) "Waste £" FROM range(731) t(i);
--? takings last month
SELECT sum("Z Total") FROM cashup WHERE "Date">='2025-04-01'
--? Food sales in 2024
SELECT sum(Food) FROM cashup WHERE year("Date")=2024
--? average covers on a Saturday
SELECT avg(Covers) FROM cashup WHERE DOW='Saturday'
--? Waste this year
SELECT sum("Waste £") FROM cashup WHERE year("Date")=2025
--? Average takings by weather
SELECT avg("Z Total") FROM cashup GROUP BY Weather
--? how many days did Hana close
SELECT count(*) FROM cashup WHERE "Closed By"='Hana'
--? staff hours in March
SELECT sum("Staff Hrs") FROM cashup WHERE strftime("Date",'%Y%m')='202503'
--? Cash taken on 14 February 2025
SELECT Cash FROM cashup WHERE "Date"='2025-02-14'
--? How much did we get in tips last year?
SELECT sum(Gratuities) FROM cashup WHERE year("Date")=2024
--? how many times was the till down?
SELECT count(*) FROM cashup WHERE "Over/Short"<0
--? What have we spent on wages this year?
SELECT sum("Labour £") FROM cashup WHERE year("Date")=2025
--? how many customers do we serve a day
SELECT avg(Covers) FROM cashup
--? spend per head
SELECT sum("Z Total")/sum(Covers) FROM cashup
SELECT avg("Z Total"/Covers) FROM cashup
--? Labour as a percent of sales
/*among*/ SELECT sum("Labour £")/sum("Z Total") FROM cashup
--? what share of takings is on card
/*among*/ SELECT sum(PDQ)/sum("Z Total") FROM cashup
--? Monthly drinks sales this year
SELECT sum(Bev) FROM cashup WHERE year("Date")=2025 GROUP BY month("Date")
--? takings April 2025 vs April 2024
/*among*/ SELECT sum("Z Total") FROM cashup WHERE month("Date")=4 GROUP BY year("Date")
--? Do we average more covers when sunny than in rain?
/*among*/ SELECT avg(Covers) FROM cashup WHERE Weather<>'Cloudy' GROUP BY Weather
--? Which weekday has the lowest average takings?
/*first*/ SELECT DOW FROM cashup GROUP BY 1 ORDER BY avg("Z Total")
--? who closes up most often
/*first*/ SELECT "Closed By" FROM cashup GROUP BY 1 ORDER BY count(*) DESC
--? Food sales in 2024 >> and drinks?
SELECT sum(Bev) FROM cashup WHERE year("Date")=2024
--? average covers on a Saturday >> Mondays?
SELECT avg(Covers) FROM cashup WHERE DOW='Monday'
--? Waste this year >> by month
SELECT sum("Waste £") FROM cashup WHERE year("Date")=2025 GROUP BY month("Date")
--? What's our best selling cake?
--? busiest hour of the day
