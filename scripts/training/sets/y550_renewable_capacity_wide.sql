-- today: 2025-03-12
-- weight: 3
CREATE TABLE capacity AS SELECT ['Al','Bor','Cas','Dor','El','Fal','Gar','Hol','Lin','Mar'][1+m%10]||['berg','vik','stad','dal','holm','sund'][1+m//10] Municipality, ['North','South','East','West'][num(m,'r',1,4)] Region, pick(m,'c',['Rural','Town','City']) "Municipality Type", ['Solar','Wind','Hydro','Biomass'][k] Technology, 'MW' Unit, num(m*9+k,'b',10,900)/10 "2019", round("2019"*(1+rnd(m*9+k,'1')*.4/k),1) "2020", round("2020"*(1+rnd(m*9+k,'2')*.4/k),1) "2021", round("2021"*(1+rnd(m*9+k,'3')*.4/k),1) "2022", round("2022"*(1+rnd(m*9+k,'4')*.4/k),1) "2023", round("2023"*(1+rnd(m*9+k,'5')*.4/k),1) "2024", round("2024"*(1.1+rnd(m*9+k,'6'))) "Target 2030" FROM range(60) t(m), range(1,5) u(k) WHERE k<3 OR rnd(m*9+k,'x')<.8;
--? Total capacity in 2024
SELECT sum("2024") FROM capacity
--? solar capacity 2022
SELECT sum("2022") FROM capacity WHERE Technology='Solar'
--? Capacity by technology last year
SELECT sum("2024") FROM capacity GROUP BY Technology
--? How many municipalities have hydro?
SELECT count(*) FROM capacity WHERE Technology='Hydro'
--? wind in the North in 2023
SELECT sum("2023") FROM capacity WHERE Technology='Wind' AND Region='North'
--? What's the 2030 target for solar?
SELECT sum("Target 2030") FROM capacity WHERE Technology='Solar'
--? Borvik total 2021
SELECT sum("2021") FROM capacity WHERE Municipality='Borvik'
--? 2020 capacity by region
SELECT sum("2020") FROM capacity GROUP BY Region
--? average wind capacity per municipality in 2024
SELECT avg("2024") FROM capacity WHERE Technology='Wind'
--? How many municipalities are in the South?
SELECT count(DISTINCT Municipality) FROM capacity WHERE Region='South'
--? rural biomass capacity in 2019
SELECT sum("2019") FROM capacity WHERE Technology='Biomass' AND "Municipality Type"='Rural'
--? how much PV do we have now?
SELECT sum("2024") FROM capacity WHERE Technology='Solar'
--? How far short of our goal are we?
/*among*/ SELECT sum("Target 2030")-sum("2024") FROM capacity
/*among*/ SELECT sum("Target 2030"),sum("2024") FROM capacity
--? Wind's share of capacity in 2024
/*among*/ SELECT sum("2024") FILTER(Technology='Wind')/sum("2024") FROM capacity
--? 2024 capacity as a percent of the 2030 target
/*among*/ SELECT sum("2024")/sum("Target 2030") FROM capacity
--? What share of 2023 solar was in the West?
/*among*/ SELECT sum("2023") FILTER(Region='West')/sum("2023") FROM capacity WHERE Technology='Solar'
--? each region's share of 2022 capacity
SELECT sum("2022")/(SELECT sum("2022") FROM capacity) FROM capacity GROUP BY Region
--? Solar capacity over time
SELECT unnest([sum("2019"),sum("2020"),sum("2021"),sum("2022"),sum("2023"),sum("2024")]) FROM capacity WHERE Technology='Solar'
SELECT sum("2019"),sum("2020"),sum("2021"),sum("2022"),sum("2023"),sum("2024") FROM capacity WHERE Technology='Solar'
--? How much did wind grow from 2019 to 2024?
/*among*/ SELECT sum("2024")-sum("2019") FROM capacity WHERE Technology='Wind'
/*among*/ SELECT sum("2024")/sum("2019")-1 FROM capacity WHERE Technology='Wind'
--? hydro vs biomass in 2024
/*among*/ SELECT sum("2024") FROM capacity WHERE Technology IN ('Hydro','Biomass') GROUP BY Technology
--? Did the East have more capacity than the West in 2023?
/*among*/ SELECT sum("2023") FROM capacity WHERE Region IN ('East','West') GROUP BY Region
--? Top 5 municipalities by capacity in 2024
SELECT Municipality FROM capacity GROUP BY 1 ORDER BY sum("2024") DESC LIMIT 5
--? which region had the least wind in 2022
/*first*/ SELECT Region FROM capacity WHERE Technology='Wind' GROUP BY 1 ORDER BY sum("2022")
--? Which municipality added the most solar between 2019 and 2024?
/*first*/ SELECT Municipality FROM capacity WHERE Technology='Solar' ORDER BY "2024"-"2019" DESC
--? technology with the biggest 2030 target
/*first*/ SELECT Technology FROM capacity GROUP BY 1 ORDER BY sum("Target 2030") DESC
--? solar capacity 2022 >> and 2023?
SELECT sum("2023") FROM capacity WHERE Technology='Solar'
--? Total capacity in 2024 >> by region
SELECT sum("2024") FROM capacity GROUP BY Region
--? 2020 capacity by region >> hydro only
SELECT sum("2020") FROM capacity WHERE Technology='Hydro' GROUP BY Region
--? How many wind turbines are there?
--? solar capacity in 2015
