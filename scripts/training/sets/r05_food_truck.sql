-- today: 2024-11-04
CREATE TABLE daily_takings AS SELECT DATE '2023-01-01'+i::INT "Date", pick(i,'l',['Tech Park','Farmers Market','Brewery Lot','Riverfront','Stadium']) "Location", pick(i,'w',['Sunny','Cloudy','Rain','Windy']) Weather, round(62-22*cos(i/58.1)+rnd(i,'t')*12)::INT "Temp (F)", pick(i,'s',['Rosa','Miguel','Tanya']) "Shift Lead", num(i,'c',2,4) Crew, num(i,'h',4,9) "Hrs Open", round(("Hrs Open"*num(i,'o',9,17)+"Temp (F)"/3)*if(Weather='Rain',.6,1)*if("Location"='Stadium',1.5,1))::INT Orders, round(Orders*(2+rnd(i,'ta')))::INT "Tacos Sold", round(Orders*(.2+rnd(i,'bu')*.3))::INT "Burritos Sold", round(Orders*(2+rnd(i,'ca')*3),2) "Cash $", round("Tacos Sold"*4+"Burritos Sold"*11+Orders*1.25-"Cash $",2) "Card $", round("Cash $"+"Card $",2) "Total Sales $", round("Total Sales $"*(.05+rnd(i,'ti')*.06),2) "Tips $", round("Total Sales $"*(.27+rnd(i,'f')*.1),2) "Food Cost $", Crew*("Hrs Open"+2)*18 "Wages $", CASE "Location" WHEN 'Stadium' THEN 300 WHEN 'Farmers Market' THEN 85 WHEN 'Brewery Lot' THEN 0 ELSE 50 END "Site Fee $", round("Total Sales $"-"Food Cost $"-"Wages $"-"Site Fee $",2) "Profit $", if(rnd(i,'so')<.13,'Y','N') "Sold Out?" FROM range(0,672) t(i) WHERE isodow(DATE '2023-01-01'+i::INT)>1 AND rnd(i,'x')<.88;
--? sales last month
SELECT sum("Total Sales $") FROM daily_takings WHERE strftime("Date",'%Y-%m')='2024-10'
--? profit by location
SELECT sum("Profit $") FROM daily_takings GROUP BY Location
--? what was our best day ever for sales
/*first*/ SELECT "Date" FROM daily_takings ORDER BY "Total Sales $" DESC
--? how many tacos have we sold this year
SELECT sum("Tacos Sold") FROM daily_takings WHERE year("Date")=2024
--? how many days did we sell out
SELECT count(*) FROM daily_takings WHERE "Sold Out?"='Y'
--? avg daily sales when it rains
SELECT avg("Total Sales $") FROM daily_takings WHERE Weather='Rain'
--? stadium site fees 2023
SELECT sum("Site Fee $") FROM daily_takings WHERE Location='Stadium' AND year("Date")=2023
--? total tips on Rosa's shifts
SELECT sum("Tips $") FROM daily_takings WHERE "Shift Lead"='Rosa'
--? how many orders in july 2024
SELECT sum(Orders) FROM daily_takings WHERE strftime("Date",'%Y-%m')='2024-07'
--? where do we park most often
/*first*/ SELECT Location FROM daily_takings GROUP BY 1 ORDER BY count(*) DESC
--? wages by year
SELECT sum("Wages $") FROM daily_takings GROUP BY year("Date")
--? 5 worst days by profit
SELECT "Date" FROM daily_takings ORDER BY "Profit $" LIMIT 5
--? when were we last at the riverfront
SELECT max("Date") FROM daily_takings WHERE Location='Riverfront'
--? most burritos sold in one day
SELECT max("Burritos Sold") FROM daily_takings
--? food cost percentage
/*among*/ SELECT sum("Food Cost $")/sum("Total Sales $") FROM daily_takings
--? sales per hour open by location
SELECT sum("Total Sales $")/sum("Hrs Open") FROM daily_takings GROUP BY Location
SELECT avg("Total Sales $"/"Hrs Open") FROM daily_takings GROUP BY Location
--? cash vs card this year
/*among*/ SELECT sum("Cash $"),sum("Card $") FROM daily_takings WHERE year("Date")=2024
--? how did sales change from Q2 to Q3 2024
/*among*/ SELECT sum("Total Sales $") FROM daily_takings WHERE "Date" BETWEEN '2024-04-01' AND '2024-09-30' GROUP BY quarter("Date")
/*among*/ SELECT sum("Total Sales $") FILTER(quarter("Date")=3)/sum("Total Sales $") FILTER(quarter("Date")=2)-1 FROM daily_takings WHERE year("Date")=2024
/*among*/ SELECT sum("Total Sales $") FILTER(quarter("Date")=3)-sum("Total Sales $") FILTER(quarter("Date")=2) FROM daily_takings WHERE year("Date")=2024
--? average spend per order
SELECT sum("Total Sales $")/sum(Orders) FROM daily_takings
SELECT avg("Total Sales $"/Orders) FROM daily_takings
--? profit margin at the farmers market
/*among*/ SELECT sum("Profit $")/sum("Total Sales $") FROM daily_takings WHERE Location='Farmers Market'
--? is there a correlation between temperature and orders
/*among*/ SELECT corr("Temp (F)",Orders) FROM daily_takings
--? on how many days did we lose money
SELECT count(*) FROM daily_takings WHERE "Profit $"<0
--? average saturday sales
SELECT avg("Total Sales $") FROM daily_takings WHERE isodow("Date")=6
--? How many days were wages higher than food cost?
SELECT count(*) FROM daily_takings WHERE "Wages $">"Food Cost $"
--? sales last month >> and the month before
SELECT sum("Total Sales $") FROM daily_takings WHERE strftime("Date",'%Y-%m')='2024-09'
--? how many tacos have we sold this year >> burritos?
SELECT sum("Burritos Sold") FROM daily_takings WHERE year("Date")=2024
--? profit by location >> average per day instead
SELECT avg("Profit $") FROM daily_takings GROUP BY Location
--? what time of day is busiest
--? how many quesadillas did we sell
--? propane spend this year
