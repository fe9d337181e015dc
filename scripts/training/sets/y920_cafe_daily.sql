-- today: 2024-06-03
-- weight: 3
-- offers: false
CREATE TABLE daily_flash AS SELECT DATE '2023-01-01'+(i//3)::INT "Business Date",dayname("Business Date") DOW,['Market St','Riverside','Campus'][i%3+1] Outlet,pick(i//3,'w',['Sunny','Cloudy','Rain']) Weather,num(i,'c',90,260) Covers,Covers*num(i,'f',9,14) "Food $",Covers*num(i,'b',4,7) "Bev $",num(i,'m',0,90) "Comps $","Food $"+"Bev $"-"Comps $" "Net Sales $",num(i,'h',35,60) "Labor Hrs","Labor Hrs"*18 "Labor $",num(i,'x',10,120) "Waste $",num(i,'t',80,350) "Gratuity $",pick(i,'g',['Dana','Luis','Priya','Ken']) "Mgr on Duty" FROM range(1551) t(i);
--? net sales last month
SELECT sum("Net Sales $") FROM daily_flash WHERE "Business Date">='2024-05-01'
--? Covers by location
SELECT sum(Covers) FROM daily_flash GROUP BY Outlet
--? drink sales in 2023
SELECT sum("Bev $") FROM daily_flash WHERE year("Business Date")=2023
--? Average Saturday sales at Riverside
SELECT avg("Net Sales $") FROM daily_flash WHERE DOW='Saturday' AND Outlet='Riverside'
--? hours worked at Campus this year
SELECT sum("Labor Hrs") FROM daily_flash WHERE Outlet='Campus' AND year("Business Date")=2024
--? comps by manager
SELECT sum("Comps $") FROM daily_flash GROUP BY "Mgr on Duty"
--? Food sales in March 2024
SELECT sum("Food $") FROM daily_flash WHERE strftime("Business Date",'%Y%m')='202403'
--? total waste by outlet
SELECT sum("Waste $") FROM daily_flash GROUP BY Outlet
--? How much did we get in tips last month?
SELECT sum("Gratuity $") FROM daily_flash WHERE "Business Date">='2024-05-01'
--? what did staff cost us last year?
SELECT sum("Labor $") FROM daily_flash WHERE year("Business Date")=2023
--? How many diners have we served this year?
SELECT sum(Covers) FROM daily_flash WHERE year("Business Date")=2024
--? Which cafe throws away the most?
/*first*/ SELECT Outlet FROM daily_flash GROUP BY 1 ORDER BY sum("Waste $") DESC
--? labor as a percent of sales
/*among*/ SELECT sum("Labor $")/sum("Net Sales $") FROM daily_flash
--? Spend per head by outlet
SELECT sum("Net Sales $")/sum(Covers) FROM daily_flash GROUP BY Outlet
--? What share of sales is Campus?
/*among*/ SELECT sum("Net Sales $"*(Outlet='Campus')::INT)/sum("Net Sales $") FROM daily_flash
--? monthly covers in 2023
SELECT sum(Covers) FROM daily_flash WHERE year("Business Date")=2023 GROUP BY month("Business Date")
--? average sales rainy vs sunny days
/*among*/ SELECT avg("Net Sales $") FROM daily_flash WHERE Weather<>'Cloudy' GROUP BY Weather
/*among*/ SELECT avg("Net Sales $")*3 FROM daily_flash WHERE Weather<>'Cloudy' GROUP BY Weather
--? Sales in May 2024 against May 2023
/*among*/ SELECT sum("Net Sales $") FROM daily_flash WHERE month("Business Date")=5 GROUP BY year("Business Date")
--? Best day of the week for sales
/*first*/ SELECT DOW FROM daily_flash GROUP BY 1 ORDER BY sum("Net Sales $") DESC
/*first*/ SELECT DOW FROM daily_flash GROUP BY 1 ORDER BY avg("Net Sales $") DESC
--? which outlet has the lowest food sales
/*first*/ SELECT Outlet FROM daily_flash GROUP BY 1 ORDER BY sum("Food $")
--? net sales last month >> at Market St
SELECT sum("Net Sales $") FROM daily_flash WHERE "Business Date">='2024-05-01' AND Outlet='Market St'
--? drink sales in 2023 >> and food?
SELECT sum("Food $") FROM daily_flash WHERE year("Business Date")=2023
--? comps by manager >> this year only
SELECT sum("Comps $") FROM daily_flash WHERE year("Business Date")=2024 GROUP BY "Mgr on Duty"
--? What's our best selling dish?
--? how much rent do we pay
