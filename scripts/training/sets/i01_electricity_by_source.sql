-- today: 2024-04-15
-- offers: false
CREATE TABLE _g AS SELECT p, y, p*100+y AS k, ['Ardenne','Bellmark','Corvale','Dunmore','Eastmere','Fenwick','Glenholm','Highmoor','Inverlea','Kestrel Bay','Lowther','Marlow','Northgate','Orwell','Penrith','Redcliff','Stanmore','Tamar'][p] AS prov, ['Coastal','Central','Upland'][1+p%3] AS zone, (num(p,'pop',300,2600)*1000*(1+0.006*(y-2004)))::INT AS pop, CASE WHEN p%5=0 THEN 0 ELSE round(num(p,'c',900,9000)*(1-0.04*(y-2004))*(0.9+0.2*rnd(p*100+y,'c')))END AS coal, round(num(p,'g',700,6000)*(0.85+0.3*rnd(p*100+y,'g'))) AS gas, CASE WHEN p%4=1 THEN round(num(p,'n',5000,11000)*(0.9+0.1*rnd(p*100+y,'n'))) ELSE 0 END AS nuc, round(num(p,'h',50,3500)*(0.7+0.5*rnd(p*100+y,'h'))) AS hyd, round(num(p,'w',20,260)*(y-2003)*(0.85+0.3*rnd(p*100+y,'w'))) AS wind, round(num(p,'s',1,7)*(y-2004)**2*(0.9+0.2*rnd(p*100+y,'s'))) AS sol FROM range(1,19) a(p), range(2004,2024) b(y);
CREATE TABLE electricity_balance AS SELECT prov AS "Province", zone AS "Grid Zone", y AS "Reference Year", coal::INT AS "Generation from Coal (GWh)", gas::INT AS "Generation from Natural Gas (GWh)", nuc::INT AS "Generation from Nuclear (GWh)", hyd::INT AS "Generation from Hydro (GWh)", wind::INT AS "Generation from Wind (GWh)", sol::INT AS "Generation from Solar PV (GWh)", (coal+gas+nuc+hyd+wind+sol)::INT AS "Total Gross Generation (GWh)", round(100*(hyd+wind+sol)/(coal+gas+nuc+hyd+wind+sol),1) AS "Renewable Share of Generation (%)", (pop*(0.006+0.003*rnd(p,'u')+0.0005*rnd(k,'u')))::INT AS "Final Consumption (GWh)", (coal*0.95+gas*0.4)::INT AS "CO2 Emissions (kt)", round(11+(y-2004)*0.6+rnd(p,'pr')*4+rnd(k,'pr'),2) AS "Average Household Price (cents per kWh)", pop AS "Mid-Year Population" FROM _g ORDER BY 1,3;
--? how much electricity was generated in 2023?
SELECT sum("Total Gross Generation (GWh)") FROM electricity_balance WHERE "Reference Year"=2023
--? wind output by province last year
SELECT "Generation from Wind (GWh)" FROM electricity_balance WHERE "Reference Year"=2023
--? Dunmore's emissions in 2015
SELECT "CO2 Emissions (kt)" FROM electricity_balance WHERE "Reference Year"=2015 AND "Province"='Dunmore'
--? how many provinces have nuclear power?
SELECT count(DISTINCT "Province") FROM electricity_balance WHERE "Generation from Nuclear (GWh)">0
--? consumption by zone, 2022
SELECT sum("Final Consumption (GWh)") FROM electricity_balance WHERE "Reference Year"=2022 GROUP BY "Grid Zone"
--? total solar since 2020
SELECT sum("Generation from Solar PV (GWh)") FROM electricity_balance WHERE "Reference Year">=2020
--? What was the renewable share in Orwell last year?
SELECT "Renewable Share of Generation (%)" FROM electricity_balance WHERE "Reference Year"=2023 AND "Province"='Orwell'
--? which provinces used no coal in 2023
SELECT "Province" FROM electricity_balance WHERE "Reference Year"=2023 AND "Generation from Coal (GWh)"=0
--? who polluted most last year?
/*first*/ SELECT "Province" FROM electricity_balance WHERE "Reference Year"=2023 ORDER BY "CO2 Emissions (kt)" DESC
--? where was power cheapest in 2023
/*first*/ SELECT "Province" FROM electricity_balance WHERE "Reference Year"=2023 ORDER BY "Average Household Price (cents per kWh)"
--? greenest province in 2023?
/*first*/ SELECT "Province" FROM electricity_balance WHERE "Reference Year"=2023 ORDER BY "Renewable Share of Generation (%)" DESC
/*first*/ SELECT "Province" FROM electricity_balance WHERE "Reference Year"=2023 ORDER BY "CO2 Emissions (kt)"
--? how much came from fossil fuels in 2021
SELECT sum("Generation from Coal (GWh)"+"Generation from Natural Gas (GWh)") FROM electricity_balance WHERE "Reference Year"=2021
--? how many people lived in the coastal zone in 2020?
SELECT sum("Mid-Year Population") FROM electricity_balance WHERE "Reference Year"=2020 AND "Grid Zone"='Coastal'
--? which provinces used more than they produced last year?
SELECT "Province" FROM electricity_balance WHERE "Reference Year"=2023 AND "Final Consumption (GWh)">"Total Gross Generation (GWh)"
--? what share of all power came from coal in 2023?
/*among*/ SELECT sum("Generation from Coal (GWh)")/sum("Total Gross Generation (GWh)") FROM electricity_balance WHERE "Reference Year"=2023
--? national renewable share last year
/*among*/ SELECT sum("Generation from Hydro (GWh)"+"Generation from Wind (GWh)"+"Generation from Solar PV (GWh)")/sum("Total Gross Generation (GWh)") FROM electricity_balance WHERE "Reference Year"=2023
/*among*/ SELECT sum("Renewable Share of Generation (%)"*"Total Gross Generation (GWh)")/sum("Total Gross Generation (GWh)") FROM electricity_balance WHERE "Reference Year"=2023
--? who used the most electricity per head in 2023
/*first*/ SELECT "Province" FROM electricity_balance WHERE "Reference Year"=2023 ORDER BY "Final Consumption (GWh)"/"Mid-Year Population" DESC
--? Marlow's share of national wind generation in 2022
/*among*/ SELECT sum("Generation from Wind (GWh)") FILTER ("Province"='Marlow')/sum("Generation from Wind (GWh)") FROM electricity_balance WHERE "Reference Year"=2022
--? did wind beat coal last year?
/*among*/ SELECT sum("Generation from Wind (GWh)"), sum("Generation from Coal (GWh)") FROM electricity_balance WHERE "Reference Year"=2023
--? emissions 2005 vs 2023
/*among*/ SELECT sum("CO2 Emissions (kt)") FILTER ("Reference Year"=2005), sum("CO2 Emissions (kt)") FILTER ("Reference Year"=2023) FROM electricity_balance
--? by what percent did solar grow from 2022 to 2023?
/*among*/ SELECT sum("Generation from Solar PV (GWh)") FILTER ("Reference Year"=2023)/sum("Generation from Solar PV (GWh)") FILTER ("Reference Year"=2022)-1 FROM electricity_balance
--? top 5 hydro provinces in 2023
SELECT "Province" FROM electricity_balance WHERE "Reference Year"=2023 ORDER BY "Generation from Hydro (GWh)" DESC LIMIT 5
--? what year did gas peak?
/*first*/ SELECT "Reference Year" FROM electricity_balance GROUP BY 1 ORDER BY sum("Generation from Natural Gas (GWh)") DESC
--? which province cut its emissions most between 2010 and 2023
/*first*/ SELECT "Province" FROM electricity_balance GROUP BY 1 ORDER BY sum("CO2 Emissions (kt)") FILTER ("Reference Year"=2023)-sum("CO2 Emissions (kt)") FILTER ("Reference Year"=2010)
/*first*/ SELECT "Province" FROM electricity_balance GROUP BY 1 ORDER BY sum("CO2 Emissions (kt)") FILTER ("Reference Year"=2023)/sum("CO2 Emissions (kt)") FILTER ("Reference Year"=2010)
--? coal over the years
SELECT sum("Generation from Coal (GWh)") FROM electricity_balance GROUP BY "Reference Year"
--? wind generation in 2023 >> and solar?
SELECT sum("Generation from Solar PV (GWh)") FROM electricity_balance WHERE "Reference Year"=2023
--? household price in Tamar in 2023 >> and in 2013?
SELECT "Average Household Price (cents per kWh)" FROM electricity_balance WHERE "Reference Year"=2013 AND "Province"='Tamar'
--? emissions by year >> upland only
SELECT sum("CO2 Emissions (kt)") FROM electricity_balance WHERE "Grid Zone"='Upland' GROUP BY "Reference Year"
--? how many wind turbines does Fenwick have?
--? which province had the most blackouts?
