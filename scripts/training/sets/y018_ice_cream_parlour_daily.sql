-- today: 2025-09-01
-- weight: 3
CREATE TABLE daybook AS SELECT d "Date", strftime(d,'%a') "Day", pick(i,'m',['Rosa','Enzo','Abbie','Will']) "Duty mgr", pick(i,'w',['Cloudy','Sunny','Rain']) "Weather", round(14+8*sin((dayofyear(d)-110)/58.1)+rnd(i,'t')*6-3,1) "Max temp (°C)", if(month(d)=8 OR dayofyear(d) BETWEEN 95 AND 108 OR dayofyear(d)>354,'Y','N') "School hols?", ((30+"Max temp (°C)"*9)*if(isodow(d)>5,1.6,1)*if("Weather"='Rain',.6,1)*(.85+rnd(i,'c')*.3)*(1+i*.0002))::INT "No. of customers", ("No. of customers"*(1.5+rnd(i,'s')*.6))::INT "Scoops sold", round("Scoops sold"*2.35,2) "Gelato (€)", round("No. of customers"*(.7+rnd(i,'co')*.8),2) "Coffee (€)", round("No. of customers"*(.4+rnd(i,'wa')),2) "Waffles (€)", round("Gelato (€)"+"Coffee (€)"+"Waffles (€)",2) "Total takings (€)", round("Total takings (€)"*(.62+rnd(i,'ca')*.22),2) "Card (€)", round("Total takings (€)"-"Card (€)",2) "Cash (€)", if(rnd(i,'v')<.25,round(rnd(i,'vv')*24-15,2),0) "Till over/short (€)", 12+"No. of customers"//18 "Staff hrs", round(rnd(i,'ws')*3,1) "Wastage (kg)", pick(i,'f',['Pistachio','Salted caramel','Mango','Stracciatella','Lemon']) "Flavour of the day", CASE WHEN rnd(i,'n')<.05 THEN pick(i,'nn',['Coach party','Freezer alarm','Roadworks outside']) END "Comments" FROM (SELECT i,DATE '2023-01-01'+i::INT d FROM range(974) t(i));
--? Takings last month
SELECT sum("Total takings (€)") FROM daybook WHERE Date>='2025-08-01'
--? how many scoops have we sold this year
SELECT sum("Scoops sold") FROM daybook WHERE year(Date)=2025
--? Average customers on a Saturday
SELECT avg("No. of customers") FROM daybook WHERE Day='Sat'
--? coffee sales in July
SELECT sum("Coffee (€)") FROM daybook WHERE strftime(Date,'%Y%m')='202507'
--? What did we take yesterday?
SELECT "Total takings (€)" FROM daybook WHERE Date='2025-08-31'
--? average takings by weather
SELECT avg("Total takings (€)") FROM daybook GROUP BY Weather
--? How many days did we take over 2000?
SELECT count(*) FROM daybook WHERE "Total takings (€)">2000
--? Staff hours in 2024
SELECT sum("Staff hrs") FROM daybook WHERE year(Date)=2024
--? wastage by manager this year
SELECT sum("Wastage (kg)") FROM daybook WHERE year(Date)=2025 GROUP BY "Duty mgr"
--? How many days was Enzo on duty in June?
SELECT count(*) FROM daybook WHERE "Duty mgr"='Enzo' AND strftime(Date,'%Y%m')='202506'
--? Waffle sales in the school holidays
SELECT sum("Waffles (€)") FROM daybook WHERE "School hols?"='Y'
--? What was footfall in August?
SELECT sum("No. of customers") FROM daybook WHERE Date>='2025-08-01'
--? how much ice cream did we bin last year?
SELECT sum("Wastage (kg)") FROM daybook WHERE year(Date)=2024
--? What percentage of takings is cash?
/*among*/ SELECT sum("Cash (€)")/sum("Total takings (€)") FROM daybook
--? Average spend per customer this year
SELECT sum("Total takings (€)")/sum("No. of customers") FROM daybook WHERE year(Date)=2025
SELECT avg("Total takings (€)"/"No. of customers") FROM daybook WHERE year(Date)=2025
--? takings per staff hour by day of the week
SELECT sum("Total takings (€)")/sum("Staff hrs") FROM daybook GROUP BY Day
SELECT avg("Total takings (€)"/"Staff hrs") FROM daybook GROUP BY Day
--? On what share of days was the till short?
/*among*/ SELECT avg(("Till over/short (€)"<0)::INT) FROM daybook
--? Gelato sales by month this year
SELECT sum("Gelato (€)") FROM daybook WHERE year(Date)=2025 GROUP BY month(Date)
--? How much did takings grow in 2024 over 2023?
/*among*/ SELECT sum("Total takings (€)") FROM daybook WHERE year(Date)<2025 GROUP BY year(Date)
/*among*/ SELECT sum(if(year(Date)=2024,1,-1)*"Total takings (€)") FROM daybook WHERE year(Date)<2025
/*among*/ SELECT sum("Total takings (€)") FILTER(year(Date)=2024)/sum("Total takings (€)") FILTER(year(Date)=2023)-1 FROM daybook
--? Do we get more customers a day in the school holidays?
/*among*/ SELECT avg("No. of customers") FROM daybook GROUP BY "School hols?"
--? coffee vs waffles last month
/*among*/ SELECT sum("Coffee (€)"),sum("Waffles (€)") FROM daybook WHERE Date>='2025-08-01'
--? Our 5 best days for takings
SELECT Date FROM daybook ORDER BY "Total takings (€)" DESC LIMIT 5
--? Which manager has the highest average takings?
/*first*/ SELECT "Duty mgr" FROM daybook GROUP BY 1 ORDER BY avg("Total takings (€)") DESC
--? which day of the week has the fewest customers
/*first*/ SELECT Day FROM daybook GROUP BY 1 ORDER BY avg("No. of customers")
/*first*/ SELECT Day FROM daybook GROUP BY 1 ORDER BY sum("No. of customers")
--? Most frequent flavour of the day
/*first*/ SELECT "Flavour of the day" FROM daybook GROUP BY 1 ORDER BY count(*) DESC
--? Takings last month >> same month last year?
SELECT sum("Total takings (€)") FROM daybook WHERE strftime(Date,'%Y%m')='202408'
--? Average customers on a Saturday >> when it rains
SELECT avg("No. of customers") FROM daybook WHERE Day='Sat' AND Weather='Rain'
--? Staff hours in 2024 >> by quarter
SELECT sum("Staff hrs") FROM daybook WHERE year(Date)=2024 GROUP BY quarter(Date)
--? What was our profit last month?
--? how many milkshakes did we sell
