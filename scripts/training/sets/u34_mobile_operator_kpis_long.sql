-- today: 2025-07-07
CREATE TABLE _a AS SELECT m*100+r*10+s i, m, r, s, 2023+m//12 y, 1+m%12 mo, (9000-r*1400)*[1,0.8,0.25][s] z, round(z*(0.022+rnd(i,'g')*0.014))::INT g, round(z*([0.012,0.027,0.008][s]+rnd(i,'c')*0.008))::INT c FROM range(30) a(m), range(1,5) b(r), range(1,4) c(s);
CREATE TABLE _b AS SELECT *, round(z+sum(g-c) OVER (PARTITION BY r,s ORDER BY m)) b FROM _a;
CREATE TABLE kpi_extract AS SELECT y "Year", mo "Month", ['NTH','CEN','CST','STH'][r] "Region Code", ['Northern','Central','Coastal','Southern'][r] "Region", ['Postpaid','Prepaid','Business'][s] "Segment", 'K0'||k "KPI Code", ['Gross Adds','Disconnections','Closing Subscribers','Service Revenue','Handset Revenue','Data Traffic','Complaints'][k] "KPI", ['count','count','count','EUR','EUR','GB','count'][k] "Unit", round([g,c,b,b*[24,9,41][s]*(0.95+rnd(i,'r')*0.1),g*(90+rnd(i,'h')*80),b*(8+m*0.25+rnd(i,'d')),b*(0.002+rnd(i,'k')*0.004)][k])::BIGINT "Value" FROM _b, range(1,8) t(k) ORDER BY i,k;
--? Service revenue last month
SELECT sum(Value) FROM kpi_extract WHERE KPI='Service Revenue' AND Year=2025 AND Month=6
--? gross adds by region this year
SELECT sum(Value) FROM kpi_extract WHERE KPI='Gross Adds' AND Year=2025 GROUP BY Region
--? How many complaints did we get in 2024?
SELECT sum(Value) FROM kpi_extract WHERE KPI='Complaints' AND Year=2024
--? prepaid disconnections in March 2025
SELECT sum(Value) FROM kpi_extract WHERE KPI='Disconnections' AND Year=2025 AND Month=3 AND Segment='Prepaid'
--? Handset revenue by segment
SELECT sum(Value) FROM kpi_extract WHERE KPI='Handset Revenue' GROUP BY Segment
--? How many subscribers do we have now?
SELECT sum(Value) FROM kpi_extract WHERE KPI='Closing Subscribers' AND Year=2025 AND Month=6
--? data traffic coastal 2023
SELECT sum(Value) FROM kpi_extract WHERE KPI='Data Traffic' AND Year=2023 AND Region='Coastal'
--? How many customers left us last month?
SELECT sum(Value) FROM kpi_extract WHERE KPI='Disconnections' AND Year=2025 AND Month=6
--? what did we make selling phones last year
SELECT sum(Value) FROM kpi_extract WHERE KPI='Handset Revenue' AND Year=2024
--? pay as you go sign-ups this year
SELECT sum(Value) FROM kpi_extract WHERE KPI='Gross Adds' AND Year=2025 AND Segment='Prepaid'
--? Where do people moan the most?
/*first*/ SELECT Region FROM kpi_extract WHERE KPI='Complaints' GROUP BY 1 ORDER BY sum(Value) DESC
--? net adds in 2024
SELECT sum(Value) FILTER(KPI='Gross Adds')-sum(Value) FILTER(KPI='Disconnections') FROM kpi_extract WHERE Year=2024
--? What share of service revenue is Business?
/*among*/ SELECT sum(Value) FILTER(Segment='Business')/sum(Value) FROM kpi_extract WHERE KPI='Service Revenue'
--? service revenue per subscriber last month
SELECT sum(Value) FILTER(KPI='Service Revenue')/sum(Value) FILTER(KPI='Closing Subscribers') FROM kpi_extract WHERE Year=2025 AND Month=6
--? What percent of this year's disconnections were prepaid?
/*among*/ SELECT sum(Value) FILTER(Segment='Prepaid')/sum(Value) FROM kpi_extract WHERE KPI='Disconnections' AND Year=2025
--? subscribers by month this year
SELECT sum(Value) FROM kpi_extract WHERE KPI='Closing Subscribers' AND Year=2025 GROUP BY Month
--? Data traffic growth 2023 to 2024
/*among*/ SELECT sum(Value) FILTER(Year=2024)/sum(Value) FILTER(Year=2023)-1 FROM kpi_extract WHERE KPI='Data Traffic'
/*among*/ SELECT sum(Value) FILTER(Year=2024)-sum(Value) FILTER(Year=2023) FROM kpi_extract WHERE KPI='Data Traffic'
/*among*/ SELECT sum(Value) FROM kpi_extract WHERE KPI='Data Traffic' AND Year<2025 GROUP BY Year
--? Northern vs Southern service revenue in 2024
/*among*/ SELECT sum(Value) FROM kpi_extract WHERE KPI='Service Revenue' AND Year=2024 AND Region IN ('Northern','Southern') GROUP BY Region
--? Which segment had the most gross adds in 2024?
/*first*/ SELECT Segment FROM kpi_extract WHERE KPI='Gross Adds' AND Year=2024 GROUP BY 1 ORDER BY sum(Value) DESC
--? region with the lowest handset revenue
/*first*/ SELECT Region FROM kpi_extract WHERE KPI='Handset Revenue' GROUP BY 1 ORDER BY sum(Value)
--? How many subscribers do we have now? >> by segment
SELECT sum(Value) FROM kpi_extract WHERE KPI='Closing Subscribers' AND Year=2025 AND Month=6 GROUP BY Segment
--? gross adds by region this year >> and disconnections?
SELECT sum(Value) FROM kpi_extract WHERE KPI='Disconnections' AND Year=2025 GROUP BY Region
--? How many complaints did we get in 2024? >> 2023?
SELECT sum(Value) FROM kpi_extract WHERE KPI='Complaints' AND Year=2023
--? Roaming revenue last year
--? How many dropped calls in Central?
