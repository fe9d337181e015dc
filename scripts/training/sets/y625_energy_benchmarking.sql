-- today: 2024-07-15
-- weight: 3
CREATE TABLE _b AS SELECT i,y,i||'-'||y k, pick(i,'t',[1,2,3,4,5,6,7]) t, 20000+round(rnd(i,'g')**3*600000)::INT g, rnd(k,'c')<.9 ok, .6+rnd(i,'e')*.8+rnd(k,'e')*.1-(y-2021)*.025 f, CASE WHEN ok THEN round([55,68,48,85,30,210,140][t]*f,1) END eui, .35+rnd(i,'s')*.5 es FROM range(300) r(i), range(2021,2024) q(y);
CREATE TABLE Building_Energy_and_Water_Disclosure AS SELECT y "Data Year", 6100000+i*13 "Portfolio Manager Property ID", ['ALDER','BEACON','COMMERCE','DOVER','EMPIRE','FULTON','GATEWAY','HERITAGE','IRONWORKS','JUNIPER','KINGSLEY','LIBERTY','MONARCH','NEWBURY','ORCHARD','PIONEER','QUARRY','REGENT','STERLING','TREMONT'][i%20+1]||' '||['PLAZA','TOWER','COURT','CENTER','PLACE','COMMONS','SQUARE','HOUSE','HALL','POINT','TERRACE','LANDING','CROSSING','ANNEX','PAVILION'][i//20+1] "Property Name", ['MULTIFAMILY HOUSING','OFFICE','K-12 SCHOOL','HOTEL','NON-REFRIGERATED WAREHOUSE','SUPERMARKET/GROCERY STORE','LABORATORY'][t] "Primary Property Type - Self Selected", pick(i,'n',['DOWNTOWN','SEAPORT','BACK HILL','NORTHGATE','LAKE UNION']) "Neighborhood", CASE WHEN t=3 OR rnd(i,'o')<.06 THEN 'YES' ELSE 'NO' END "Municipally Owned", num(i,'y',1905,2018) "Year Built", g "Property GFA - Self-Reported (ft²)", CASE WHEN ok AND t<7 THEN greatest(1,least(100,round(165-f*105)))::INT END "ENERGY STAR Score", eui "Site EUI (kBtu/ft²)", round(eui*(es*2.8+(1-es)*1.05),1) "Source EUI (kBtu/ft²)", round(eui*g) "Site Energy Use (kBtu)", round(eui*g*es/3.412) "Electricity Use - Grid Purchase (kWh)", round(eui*g*(1-es)/100) "Natural Gas Use (therms)", CASE WHEN ok THEN round(g*(8+rnd(k,'w')*30)/1000,1) END "Water Use (All Water Sources) (kgal)", round(eui*g*(es*.000085+(1-es)*.000053),1) "Total GHG Emissions (Metric Tons CO2e)", CASE WHEN ok THEN 'COMPLIANT' WHEN rnd(k,'x')<.7 THEN 'NOT SUBMITTED' ELSE 'EXEMPT' END "Compliance Status" FROM _b;
--? Total emissions in 2023
SELECT sum("Total GHG Emissions (Metric Tons CO2e)") FROM Building_Energy_and_Water_Disclosure WHERE "Data Year"=2023
--? average energy star score for offices in 2023
SELECT avg("ENERGY STAR Score") FROM Building_Energy_and_Water_Disclosure WHERE "Data Year"=2023 AND "Primary Property Type - Self Selected"='OFFICE'
--? How many buildings were compliant in 2022?
SELECT count(*) FROM Building_Energy_and_Water_Disclosure WHERE "Data Year"=2022 AND "Compliance Status"='COMPLIANT'
--? 2023 electricity by building type
SELECT sum("Electricity Use - Grid Purchase (kWh)") FROM Building_Energy_and_Water_Disclosure WHERE "Data Year"=2023 GROUP BY "Primary Property Type - Self Selected"
--? How much water did hotels use last year?
SELECT sum("Water Use (All Water Sources) (kgal)") FROM Building_Energy_and_Water_Disclosure WHERE "Data Year"=2023 AND "Primary Property Type - Self Selected"='HOTEL'
--? when was Beacon Tower built
SELECT DISTINCT "Year Built" FROM Building_Energy_and_Water_Disclosure WHERE "Property Name"='BEACON TOWER'
--? how many buildings scored 75 or more in 2023
SELECT count(*) FROM Building_Energy_and_Water_Disclosure WHERE "Data Year"=2023 AND "ENERGY STAR Score">=75
--? Average site EUI by neighborhood, 2023
SELECT avg("Site EUI (kBtu/ft²)") FROM Building_Energy_and_Water_Disclosure WHERE "Data Year"=2023 GROUP BY Neighborhood
--? Who was the biggest polluter in 2023?
/*first*/ SELECT "Property Name" FROM Building_Energy_and_Water_Disclosure WHERE "Data Year"=2023 ORDER BY "Total GHG Emissions (Metric Tons CO2e)" DESC
--? how many owners never filed for 2023
SELECT count(*) FROM Building_Energy_and_Water_Disclosure WHERE "Data Year"=2023 AND "Compliance Status"='NOT SUBMITTED'
--? carbon footprint of city buildings in 2023
SELECT sum("Total GHG Emissions (Metric Tons CO2e)") FROM Building_Energy_and_Water_Disclosure WHERE "Data Year"=2023 AND "Municipally Owned"='YES'
--? How much apartment floor space was covered in 2023?
SELECT sum("Property GFA - Self-Reported (ft²)") FROM Building_Energy_and_Water_Disclosure WHERE "Data Year"=2023 AND "Primary Property Type - Self Selected" LIKE 'MULTI%'
--? compliance rate in 2023
/*among*/ SELECT avg(("Compliance Status"='COMPLIANT')::INT) FROM Building_Energy_and_Water_Disclosure WHERE "Data Year"=2023
/*among*/ SELECT avg(("Compliance Status"='COMPLIANT')::INT) FROM Building_Energy_and_Water_Disclosure WHERE "Data Year"=2023 AND "Compliance Status"<>'EXEMPT'
--? What share of 2023 emissions came from offices?
/*among*/ SELECT sum("Total GHG Emissions (Metric Tons CO2e)") FILTER("Primary Property Type - Self Selected"='OFFICE')/sum("Total GHG Emissions (Metric Tons CO2e)") FROM Building_Energy_and_Water_Disclosure WHERE "Data Year"=2023
--? what percent of buildings were built before 1950
/*among*/ SELECT avg(("Year Built"<1950)::INT) FROM Building_Energy_and_Water_Disclosure
--? gas use year by year
SELECT sum("Natural Gas Use (therms)") FROM Building_Energy_and_Water_Disclosure GROUP BY "Data Year"
--? Did emissions fall between 2021 and 2023?
/*among*/ SELECT sum("Total GHG Emissions (Metric Tons CO2e)") FROM Building_Energy_and_Water_Disclosure WHERE "Data Year" IN (2021,2023) GROUP BY "Data Year"
/*among*/ SELECT sum("Total GHG Emissions (Metric Tons CO2e)") FILTER("Data Year"=2023)-sum("Total GHG Emissions (Metric Tons CO2e)") FILTER("Data Year"=2021) FROM Building_Energy_and_Water_Disclosure
--? schools vs hotels average score in 2023
/*among*/ SELECT avg("ENERGY STAR Score") FROM Building_Energy_and_Water_Disclosure WHERE "Data Year"=2023 AND "Primary Property Type - Self Selected" IN ('HOTEL','K-12 SCHOOL') GROUP BY "Primary Property Type - Self Selected"
--? Top 5 water users in 2023
SELECT "Property Name" FROM Building_Energy_and_Water_Disclosure WHERE "Data Year"=2023 ORDER BY "Water Use (All Water Sources) (kgal)" DESC LIMIT 5
--? which type of building uses the most energy per square foot
/*first*/ SELECT "Primary Property Type - Self Selected" FROM Building_Energy_and_Water_Disclosure GROUP BY 1 ORDER BY avg("Site EUI (kBtu/ft²)") DESC
--? Total emissions in 2023 >> by neighborhood
SELECT sum("Total GHG Emissions (Metric Tons CO2e)") FROM Building_Energy_and_Water_Disclosure WHERE "Data Year"=2023 GROUP BY Neighborhood
--? How much water did hotels use last year? >> and gas?
SELECT sum("Natural Gas Use (therms)") FROM Building_Energy_and_Water_Disclosure WHERE "Data Year"=2023 AND "Primary Property Type - Self Selected"='HOTEL'
--? average energy star score for offices in 2023 >> warehouses?
SELECT avg("ENERGY STAR Score") FROM Building_Energy_and_Water_Disclosure WHERE "Data Year"=2023 AND "Primary Property Type - Self Selected" LIKE '%WAREHOUSE'
--? What did schools pay for electricity in 2023?
--? how many buildings have solar panels
