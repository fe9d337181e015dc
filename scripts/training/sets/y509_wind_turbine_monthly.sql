-- today: 2025-09-08
-- weight: 3
CREATE TABLE _m AS SELECT n||'-'||t AS k,t,2022+n//12 AS y,n%12+1 AS m,CASE WHEN t<14 THEN 'Black Fell' WHEN t<24 THEN 'Cairn Hill' ELSE 'Saltmarsh' END AS f FROM range(44) a(n),range(32) b(t);
CREATE TABLE turbine_performance AS SELECT y AS "Year",m AS "Month",f AS "Wind Farm",'WTG'||lpad((t+1)::VARCHAR,2,'0') AS "Turbine",CASE f WHEN 'Black Fell' THEN 'Vestas' WHEN 'Cairn Hill' THEN 'Nordex' ELSE 'Enercon' END AS "OEM",CASE f WHEN 'Black Fell' THEN 3.0 WHEN 'Cairn Hill' THEN 2.5 ELSE 2.3 END AS "Rated MW",round(6.6+1.4*cos((m-1)/1.91)+rnd(k,'w')*1.2,1) AS "Avg Wind Speed (m/s)",round(rnd(k,'d')**3*(50+rnd(t,'d')*120),1) AS "Downtime (h)",round(100-"Downtime (h)"/7.3,2) AS "Availability (%)",round("Rated MW"*730*("Avg Wind Speed (m/s)"-2.5)/15*"Availability (%)"/100,1) AS "Generation (MWh)",round("Rated MW"*730*(4.7+1.4*cos((m-1)/1.91))/15) AS "Budget (MWh)",round(CASE WHEN rnd(k,'c')<0.3 THEN rnd(k,'e')*60 ELSE 0 END,1) AS "Curtailed (MWh)",ceil("Downtime (h)"/20)::INT AS "Fault Count",round("Generation (MWh)"*(62+rnd(y||'-'||m,'p')*40),2) AS "Revenue (EUR)",round(4500+"Downtime (h)"*95+rnd(k,'o')*1500,2) AS "O&M Cost (EUR)" FROM _m ORDER BY 1,2,4;
--? Generation last month
SELECT sum("Generation (MWh)") FROM turbine_performance WHERE Year=2025 AND Month=8
--? Revenue by wind farm in 2024
SELECT sum("Revenue (EUR)") FROM turbine_performance WHERE Year=2024 GROUP BY "Wind Farm"
--? average availability this year
SELECT avg("Availability (%)") FROM turbine_performance WHERE Year=2025
--? How many turbines at Cairn Hill?
SELECT count(DISTINCT Turbine) FROM turbine_performance WHERE "Wind Farm"='Cairn Hill'
--? total downtime for WTG07
SELECT sum("Downtime (h)") FROM turbine_performance WHERE Turbine='WTG07'
--? Faults by OEM
SELECT sum("Fault Count") FROM turbine_performance GROUP BY OEM
--? How much was curtailed at Saltmarsh in 2023?
SELECT sum("Curtailed (MWh)") FROM turbine_performance WHERE Year=2023 AND "Wind Farm"='Saltmarsh'
--? How much power have we made this year?
SELECT sum("Generation (MWh)") FROM turbine_performance WHERE Year=2025
--? what did upkeep cost us last year
SELECT sum("O&M Cost (EUR)") FROM turbine_performance WHERE Year=2024
--? Which machine trips most often?
/*first*/ SELECT Turbine FROM turbine_performance GROUP BY 1 ORDER BY sum("Fault Count") DESC
--? which site is windiest
/*first*/ SELECT "Wind Farm" FROM turbine_performance GROUP BY 1 ORDER BY avg("Avg Wind Speed (m/s)") DESC
--? How many hours were we offline last month?
SELECT sum("Downtime (h)") FROM turbine_performance WHERE Year=2025 AND Month=8
--? Revenue per MWh in 2024
SELECT sum("Revenue (EUR)")/sum("Generation (MWh)") FROM turbine_performance WHERE Year=2024
--? What share of generation is Black Fell?
/*among*/ SELECT sum("Generation (MWh)") FILTER("Wind Farm"='Black Fell')/sum("Generation (MWh)") FROM turbine_performance
--? O&M as a percent of revenue
/*among*/ SELECT sum("O&M Cost (EUR)")/sum("Revenue (EUR)") FROM turbine_performance
--? Generation vs budget this year
/*among*/ SELECT sum("Generation (MWh)"),sum("Budget (MWh)") FROM turbine_performance WHERE Year=2025
/*among*/ SELECT sum("Generation (MWh)")-sum("Budget (MWh)") FROM turbine_performance WHERE Year=2025
--? monthly generation in 2024
SELECT sum("Generation (MWh)") FROM turbine_performance WHERE Year=2024 GROUP BY Month
--? Is availability better on Vestas or Nordex?
/*among*/ SELECT avg("Availability (%)") FROM turbine_performance WHERE OEM<>'Enercon' GROUP BY OEM
--? Top 5 turbines by revenue
SELECT Turbine,sum("Revenue (EUR)") FROM turbine_performance GROUP BY 1 ORDER BY 2 DESC LIMIT 5
--? Which turbine had the lowest availability in 2024?
/*first*/ SELECT Turbine FROM turbine_performance WHERE Year=2024 GROUP BY 1 ORDER BY avg("Availability (%)")
--? Generation last month >> by wind farm
SELECT sum("Generation (MWh)") FROM turbine_performance WHERE Year=2025 AND Month=8 GROUP BY "Wind Farm"
--? total downtime for WTG07 >> just this year
SELECT sum("Downtime (h)") FROM turbine_performance WHERE Turbine='WTG07' AND Year=2025
--? Revenue by wind farm in 2024 >> total?
SELECT sum("Revenue (EUR)") FROM turbine_performance WHERE Year=2024
--? How many gearbox failures have we had?
--? generation in 2020
