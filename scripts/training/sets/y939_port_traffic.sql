-- today: 2025-01-27
-- weight: 3
-- offers: false
CREATE TABLE ports AS SELECT 2018+i//32 AS "Year", 'Q'||(1+i//8%4) AS "Quarter", ['Aldport','Brinemouth','Carrick','Dunhaven','Eastquay','Fairsound','Gullhead','Kingsferry'][1+i%8] AS "Reporting port", ['North Sea','Atlantic','Channel'][1+i%8%3] AS "Seaboard", num(i%8,'v',200,1400)+num(i,'v',0,150) AS "Vessel calls", "Vessel calls"*num(i,'l',500,1400) AS "Liquid bulk (t)", "Vessel calls"*num(i,'d',400,1100) AS "Dry bulk (t)", "Vessel calls"*num(i,'c',600,1900) AS "Unitised cargo (t)", "Liquid bulk (t)"+"Dry bulk (t)"+"Unitised cargo (t)" AS "All cargo (t)", round("All cargo (t)"*(.5+rnd(i,'i')*.2)) AS "Inwards (t)", "All cargo (t)"-"Inwards (t)" AS "Outwards (t)", "Unitised cargo (t)"//11 AS TEU, num(i,'p',0,90000) AS "Cruise pax", round(14+rnd(i%8,'t')*20+rnd(i,'t')*5,1) AS "Mean turnaround (h)", round(40+rnd(i,'b')*45,1) AS "Berth utilisation (%)" FROM range(224) t(i);
--? Total cargo last year
SELECT sum("All cargo (t)") FROM ports WHERE Year=2024
--? vessel calls by port 2023
SELECT sum("Vessel calls") FROM ports WHERE Year=2023 GROUP BY "Reporting port"
--? TEU at Carrick in Q3 2024
SELECT TEU FROM ports WHERE Year=2024 AND Quarter='Q3' AND "Reporting port"='Carrick'
--? cruise passengers 2024
SELECT sum("Cruise pax") FROM ports WHERE Year=2024
--? Dry bulk through Atlantic ports in 2022
SELECT sum("Dry bulk (t)") FROM ports WHERE Year=2022 AND Seaboard='Atlantic'
--? average berth utilisation by port
SELECT avg("Berth utilisation (%)") FROM ports GROUP BY "Reporting port"
--? tonnage last quarter
SELECT sum("All cargo (t)") FROM ports WHERE Year=2024 AND Quarter='Q4'
--? How many ports are on the Channel?
SELECT count(DISTINCT "Reporting port") FROM ports WHERE Seaboard='Channel'
--? How many ships came into Aldport last year?
SELECT sum("Vessel calls") FROM ports WHERE Year=2024 AND "Reporting port"='Aldport'
--? How much did we export in 2023?
SELECT sum("Outwards (t)") FROM ports WHERE Year=2023
--? Where do ships get stuck longest?
/*first*/ SELECT "Reporting port" FROM ports GROUP BY 1 ORDER BY avg("Mean turnaround (h)") DESC
--? container throughput 2024
SELECT sum(TEU) FROM ports WHERE Year=2024
SELECT sum("Unitised cargo (t)") FROM ports WHERE Year=2024
--? What share of cargo is liquid bulk?
/*among*/ SELECT sum("Liquid bulk (t)")/sum("All cargo (t)") FROM ports
--? tonnes per call in 2024
/*among*/ SELECT sum("All cargo (t)")/sum("Vessel calls") FROM ports WHERE Year=2024
--? Dunhaven's share of TEU last year
/*among*/ SELECT sum(TEU) FILTER("Reporting port"='Dunhaven')/sum(TEU) FROM ports WHERE Year=2024
--? yearly cargo trend
SELECT sum("All cargo (t)") FROM ports GROUP BY Year
--? imports vs exports 2024
/*among*/ SELECT sum("Inwards (t)"),sum("Outwards (t)") FROM ports WHERE Year=2024
--? Were cruise passengers higher in 2024 than 2019?
/*among*/ SELECT sum("Cruise pax") FROM ports WHERE Year IN (2019,2024) GROUP BY Year
--? Top 3 ports by tonnage
SELECT "Reporting port" FROM ports GROUP BY 1 ORDER BY sum("All cargo (t)") DESC LIMIT 3
--? Which port had the fewest calls in 2024?
/*first*/ SELECT "Reporting port" FROM ports WHERE Year=2024 GROUP BY 1 ORDER BY sum("Vessel calls")
--? Total cargo last year >> by quarter
SELECT sum("All cargo (t)") FROM ports WHERE Year=2024 GROUP BY Quarter
--? cruise passengers 2024 >> Gullhead only
SELECT sum("Cruise pax") FROM ports WHERE Year=2024 AND "Reporting port"='Gullhead'
--? Top 3 ports by tonnage >> and by cruise passengers?
SELECT "Reporting port" FROM ports GROUP BY 1 ORDER BY sum("Cruise pax") DESC LIMIT 3
--? How much cargo came from China?
--? harbour dues collected last year
