-- today: 2025-05-09
CREATE TABLE buildings AS SELECT 'B'||(10+i) AS "Bldg ID", ['Main Library','Newton Labs','Sports Centre','Maple Hall','Cedar Hall','Senate House','Faraday Building','Arts Block','Medical School','Willow Hall','Business School','Data Centre','Law Building','Darwin Labs','Student Union','Rowan Hall'][i+1] AS "Building", ['Teaching','Laboratory','Amenity','Residence','Residence','Office','Laboratory','Teaching','Laboratory','Residence','Teaching','Office','Teaching','Laboratory','Amenity','Residence'][i+1] AS "Use", pick(i,'c',['City','Parkside','North']) AS "Campus", num(i,'a',20,140)*100 AS "Floor Area (m2)", num(i,'y',1925,2019) AS "Year Built", pick(i,'e',['C','D','B','E']) AS "DEC Rating", if(i%3=0,'Yes','No') AS "Has PV" FROM range(16) t(i);
CREATE TABLE monthly_consumption AS SELECT "Bldg ID", d::DATE AS "Period Start", last_day(d) AS "Period End", round("Floor Area (m2)"*if("Use"='Laboratory',19,8)*(.85+rnd(k,'e')*.3)*(1-m*.002))::INT AS "Elec kWh", round("Floor Area (m2)"*(10+8*cos((month(d)-1)*pi()/6))*(.8+rnd(k,'g')*.4))::INT AS "Gas kWh", if("Has PV"='Yes',round("Floor Area (m2)"*(.7-.5*cos(month(d)*pi()/6))*(.8+rnd(k,'p')*.4))::INT,0) AS "PV Generated kWh", round("Floor Area (m2)"*if("Use"='Residence',.13,.04)*(.8+rnd(k,'w')*.4))::INT AS "Water m3", round("Elec kWh"*(.19+(year(d)-2022)*.025),2) AS "Elec Cost", round("Gas kWh"*.062,2) AS "Gas Cost", round("Elec Cost"+"Gas Cost",2) AS "Total Energy Cost", round(("Elec kWh"*.207+"Gas kWh"*.183)/1000,2) AS "tCO2e", if(rnd(k,'r')<.14,'Estimated','Actual') AS "Read Type" FROM (SELECT *, DATE '2022-01-01'+to_months(m::INT) d, "Bldg ID"||m k FROM buildings,range(40) t(m));
--? Electricity used last month
SELECT sum("Elec kWh") FROM monthly_consumption WHERE "Period Start"='2025-04-01'
--? energy cost by campus in 2024
SELECT sum("Total Energy Cost") FROM monthly_consumption JOIN buildings USING("Bldg ID") WHERE year("Period Start")=2024 GROUP BY Campus
--? How much gas did the Main Library use this year?
SELECT sum("Gas kWh") FROM monthly_consumption WHERE "Bldg ID"='B10' AND year("Period Start")=2025
--? total floor area
SELECT sum("Floor Area (m2)") FROM buildings
--? water use in residences in March
SELECT sum("Water m3") FROM monthly_consumption JOIN buildings USING("Bldg ID") WHERE "Use"='Residence' AND "Period Start"='2025-03-01'
--? How many buildings were built before 1980?
SELECT count(*) FROM buildings WHERE "Year Built"<1980
--? average monthly gas cost for Maple Hall
SELECT avg("Gas Cost") FROM monthly_consumption WHERE "Bldg ID"='B13'
--? What was our carbon footprint last year?
SELECT sum(tCO2e) FROM monthly_consumption WHERE year("Period Start")=2024
--? how much did the solar panels make in 2024
SELECT sum("PV Generated kWh") FROM monthly_consumption WHERE year("Period Start")=2024
--? Which place is dearest to run?
/*first*/ SELECT Building FROM monthly_consumption JOIN buildings USING("Bldg ID") GROUP BY 1 ORDER BY sum("Total Energy Cost") DESC
--? what was the power bill in January
SELECT sum("Elec Cost") FROM monthly_consumption WHERE "Period Start"='2025-01-01'
--? Who's the thirstiest on the estate?
/*first*/ SELECT Building FROM monthly_consumption JOIN buildings USING("Bldg ID") GROUP BY 1 ORDER BY sum("Water m3") DESC
--? What percent of readings are estimated?
/*among*/ SELECT avg(("Read Type"='Estimated')::INT) FROM monthly_consumption
--? electricity cost per kWh this year
SELECT sum("Elec Cost")/sum("Elec kWh") FROM monthly_consumption WHERE year("Period Start")=2025
--? labs' share of our electricity use
/*among*/ SELECT sum("Elec kWh") FILTER("Use"='Laboratory')/sum("Elec kWh") FROM monthly_consumption JOIN buildings USING("Bldg ID")
--? Gas use by month in 2024
SELECT sum("Gas kWh") FROM monthly_consumption WHERE year("Period Start")=2024 GROUP BY "Period Start"
--? Did emissions fall between 2022 and 2024?
/*among*/ SELECT sum(tCO2e) FROM monthly_consumption WHERE year("Period Start") IN (2022,2024) GROUP BY year("Period Start")
/*among*/ SELECT sum(tCO2e*(year("Period Start")-2023)) FROM monthly_consumption WHERE year("Period Start") IN (2022,2024)
--? do we spend more on gas or electricity
/*among*/ SELECT sum("Gas Cost"),sum("Elec Cost") FROM monthly_consumption
--? Top 5 buildings by electricity use
SELECT Building FROM monthly_consumption JOIN buildings USING("Bldg ID") GROUP BY 1 ORDER BY sum("Elec kWh") DESC LIMIT 5
--? which is our oldest building
/*first*/ SELECT Building FROM buildings ORDER BY "Year Built"
--? Electricity used last month >> and gas?
SELECT sum("Gas kWh") FROM monthly_consumption WHERE "Period Start"='2025-04-01'
--? energy cost by campus in 2024 >> 2023
SELECT sum("Total Energy Cost") FROM monthly_consumption JOIN buildings USING("Bldg ID") WHERE year("Period Start")=2023 GROUP BY Campus
--? total floor area >> just the City campus
SELECT sum("Floor Area (m2)") FROM buildings WHERE Campus='City'
--? What did water cost us last year?
--? electricity use at weekends vs weekdays
