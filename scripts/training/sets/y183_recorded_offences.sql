-- today: 2024-11-08
-- weight: 3
CREATE TABLE _a AS SELECT *,m*10000+p*100+o AS j,floor(b*pw*(0.4+1.2*rnd(p*100+o,'x'))*(0.6+0.8*rnd(j,'n'))*(1+m*if(o=3,0.02,-0.003)))::INT AS n FROM range(34) r(m),(VALUES (1,'Downtown','Central',2.0),(2,'Old Town','Central',1.1),(3,'Docklands','East',1.3),(4,'Fernhill','East',0.5),(5,'Greenway','West',0.6),(6,'Southbank','West',1.0),(7,'Maple Heights','West',0.35)) a(p,nb,dv,pw),(VALUES (1,'Property','Burglary',22,0.12),(2,'Property','Motor Vehicle Theft',15,0.1),(3,'Property','Shoplifting',40,0.33),(4,'Property','Criminal Damage',26,0.15),(5,'Violent','Assault',34,0.45),(6,'Violent','Robbery',8,0.28),(7,'Violent','Homicide',0.7,0.8),(8,'Drugs','Drug Possession',14,0.85),(9,'Drugs','Drug Trafficking',4,0.7),(10,'Other','Fraud',12,0.08),(11,'Other','Impaired Driving',7,0.9)) b(o,cat,off,b,cl);
CREATE TABLE recorded_offences AS SELECT row_number() OVER (ORDER BY j) AS "ObjectId",2022+m//12 AS "Report Year",1+m%12 AS "Report Month",dv AS "Division",nb AS "Neighbourhood",cat AS "Category",off AS "Offence",n AS "Count",least(n,floor(n*cl*(0.7+0.5*rnd(j,'c'))+rnd(j,'d')))::INT AS "Cleared" FROM _a WHERE n>0 ORDER BY j;
--? How many crimes were reported last month?
SELECT sum("Count") FROM recorded_offences WHERE "Report Year"=2024 AND "Report Month"=10
--? Number of burglaries in 2023
SELECT sum("Count") FROM recorded_offences WHERE "Report Year"=2023 AND Offence='Burglary'
--? offences by category this year
SELECT sum("Count") FROM recorded_offences WHERE "Report Year"=2024 GROUP BY Category
--? How many robberies in Docklands?
SELECT sum("Count") FROM recorded_offences WHERE Neighbourhood='Docklands' AND Offence='Robbery'
--? violent crime by division
SELECT sum("Count") FROM recorded_offences WHERE Category='Violent' GROUP BY Division
--? Average assaults per month in 2023
SELECT sum("Count")/12 FROM recorded_offences WHERE "Report Year"=2023 AND Offence='Assault'
--? How many fraud cases did we clear this year?
SELECT sum(Cleared) FROM recorded_offences WHERE "Report Year"=2024 AND Offence='Fraud'
--? How many cars were stolen last year?
SELECT sum("Count") FROM recorded_offences WHERE "Report Year"=2023 AND Offence='Motor Vehicle Theft'
--? murders in 2022
SELECT sum("Count") FROM recorded_offences WHERE "Report Year"=2022 AND Offence='Homicide'
--? Where's the hotspot for break-ins?
/*first*/ SELECT Neighbourhood FROM recorded_offences WHERE Offence='Burglary' GROUP BY 1 ORDER BY sum("Count") DESC
--? How many of this year's crimes are unsolved?
SELECT sum("Count"-Cleared) FROM recorded_offences WHERE "Report Year"=2024
--? DUIs in September
SELECT sum("Count") FROM recorded_offences WHERE "Report Year"=2024 AND "Report Month"=9 AND Offence='Impaired Driving'
--? What's our clearance rate?
/*among*/ SELECT sum(Cleared)/sum("Count") FROM recorded_offences
--? What share of crime is violent?
/*among*/ SELECT sum("Count") FILTER (Category='Violent')/sum("Count") FROM recorded_offences
--? clearance rate by division in 2023
SELECT sum(Cleared)/sum("Count") FROM recorded_offences WHERE "Report Year"=2023 GROUP BY Division
--? Shoplifting by month this year
SELECT sum("Count") FROM recorded_offences WHERE "Report Year"=2024 AND Offence='Shoplifting' GROUP BY "Report Month"
--? Did drug offences go down from 2022 to 2023?
/*among*/ SELECT sum("Count") FROM recorded_offences WHERE "Report Year"<2024 AND Category='Drugs' GROUP BY "Report Year"
/*among*/ SELECT sum("Count"*if("Report Year"=2023,1,-1)) FROM recorded_offences WHERE "Report Year"<2024 AND Category='Drugs'
--? Old Town vs Southbank assaults
/*among*/ SELECT sum("Count") FROM recorded_offences WHERE Offence='Assault' AND Neighbourhood IN ('Old Town','Southbank') GROUP BY Neighbourhood
--? What are the 3 most common offences?
SELECT Offence FROM recorded_offences GROUP BY 1 ORDER BY sum("Count") DESC LIMIT 3
--? Which neighbourhood had the least crime in 2023?
/*first*/ SELECT Neighbourhood FROM recorded_offences WHERE "Report Year"=2023 GROUP BY 1 ORDER BY sum("Count")
--? Number of burglaries in 2023 >> by neighbourhood
SELECT sum("Count") FROM recorded_offences WHERE "Report Year"=2023 AND Offence='Burglary' GROUP BY Neighbourhood
--? What are the 3 most common offences? >> in Fernhill
SELECT Offence FROM recorded_offences WHERE Neighbourhood='Fernhill' GROUP BY 1 ORDER BY sum("Count") DESC LIMIT 3
--? How many crimes were reported last month? >> how many were cleared?
SELECT sum(Cleared) FROM recorded_offences WHERE "Report Year"=2024 AND "Report Month"=10
--? Crimes per 1,000 residents by neighbourhood
--? Which day of the week has the most assaults?
