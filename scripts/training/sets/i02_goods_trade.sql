-- today: 2025-03-10
-- offers: false
CREATE TABLE _t AS SELECT c, s, y, c*100000+s*10000+y AS k, ['Germany','France','Netherlands','Italy','Poland','Spain','United Kingdom','Norway','Switzerland','China','Japan','India','South Korea','Vietnam','United States','Canada','Brazil','Mexico','South Africa','Egypt'][c] AS partner, ['Food and live animals','Beverages and tobacco','Mineral fuels','Chemicals','Machinery','Road vehicles','Clothing and footwear','Iron and steel'][s] AS sec, round(num(c,'e',40,900)*(0.1+rnd(c*10+s,'e'))*(1+(y-2017)*rnd(c,'ge')*0.12)*(0.85+0.3*rnd(c*100000+s*10000+y,'e')),1) AS ex, round(num(c,'m',40,900)*(0.1+rnd(c*10+s,'m'))*(1+(y-2017)*rnd(c,'gm')*0.12)*(0.85+0.3*rnd(c*100000+s*10000+y,'m')),1) AS im FROM range(1,21) a(c), range(1,9) b(s), range(2017,2025) d(y);
CREATE TABLE external_trade AS SELECT y AS ref_year, partner AS partner_country, CASE WHEN c<10 THEN 'Europe' WHEN c<15 THEN 'Asia' WHEN c<19 THEN 'Americas' ELSE 'Africa' END AS partner_continent, CASE WHEN c<7 THEN 'Y' ELSE 'N' END AS eu_member_flag, sec AS commodity_section, ex AS exports_fob_eur_million, im AS imports_cif_eur_million, round(ex-im,1) AS trade_balance_eur_million, (ex*num(s,'w',80,900))::INT AS exports_net_mass_tonnes, (im*num(s,'w',80,900)*(0.8+0.4*rnd(k,'w')))::INT AS imports_net_mass_tonnes, CASE WHEN c<7 THEN 0 ELSE round(1+rnd(c*10+s,'t')*9,1) END AS average_applied_tariff_pct, CASE WHEN c<7 THEN 0 ELSE round(im*round(1+rnd(c*10+s,'t')*9,1)/100,2) END AS customs_duty_collected_eur_million, CASE WHEN y=2024 THEN 'Provisional' ELSE 'Final' END AS data_status FROM _t ORDER BY 1,2,5;
--? total exports last year
SELECT sum(exports_fob_eur_million) FROM external_trade WHERE ref_year=2024
--? imports from China in 2023
SELECT sum(imports_cif_eur_million) FROM external_trade WHERE ref_year=2023 AND partner_country='China'
--? 2024 exports by continent
SELECT sum(exports_fob_eur_million) FROM external_trade WHERE ref_year=2024 GROUP BY partner_continent
--? What's our trade balance with the US for 2024?
SELECT sum(trade_balance_eur_million) FROM external_trade WHERE ref_year=2024 AND partner_country='United States'
--? duty collected each year
SELECT sum(customs_duty_collected_eur_million) FROM external_trade GROUP BY ref_year
--? tonnes of steel imported in 2022
SELECT sum(imports_net_mass_tonnes) FROM external_trade WHERE ref_year=2022 AND commodity_section='Iron and steel'
--? how many countries do we trade with
SELECT count(DISTINCT partner_country) FROM external_trade
--? tariff on clothing from Vietnam in 2024
SELECT average_applied_tariff_pct FROM external_trade WHERE ref_year=2024 AND partner_country='Vietnam' AND commodity_section='Clothing and footwear'
--? who bought the most from us last year?
/*first*/ SELECT partner_country FROM external_trade WHERE ref_year=2024 GROUP BY 1 ORDER BY sum(exports_fob_eur_million) DESC
--? what do we mostly buy from India?
/*first*/ SELECT commodity_section FROM external_trade WHERE partner_country='India' GROUP BY 1 ORDER BY sum(imports_cif_eur_million) DESC
/*first*/ SELECT commodity_section FROM external_trade WHERE partner_country='India' AND ref_year=2024 ORDER BY imports_cif_eur_million DESC
--? biggest deficit in 2024, which country?
/*first*/ SELECT partner_country FROM external_trade WHERE ref_year=2024 GROUP BY 1 ORDER BY sum(trade_balance_eur_million)
--? what were car sales to Britain worth in 2023
SELECT exports_fob_eur_million FROM external_trade WHERE ref_year=2023 AND partner_country='United Kingdom' AND commodity_section='Road vehicles'
--? two-way trade with Japan last year
SELECT sum(exports_fob_eur_million+imports_cif_eur_million) FROM external_trade WHERE ref_year=2024 AND partner_country='Japan'
--? which countries did we run a surplus with in 2024?
SELECT partner_country FROM external_trade WHERE ref_year=2024 GROUP BY 1 HAVING sum(trade_balance_eur_million)>0
--? what share of exports went to the EU last year
/*among*/ SELECT sum(exports_fob_eur_million) FILTER (eu_member_flag='Y')/sum(exports_fob_eur_million) FROM external_trade WHERE ref_year=2024
--? how much of our fuel imports came from Norway in 2022, in percent?
/*among*/ SELECT sum(imports_cif_eur_million) FILTER (partner_country='Norway')/sum(imports_cif_eur_million) FROM external_trade WHERE ref_year=2022 AND commodity_section='Mineral fuels'
--? ratio of exports to imports in 2024
/*among*/ SELECT sum(exports_fob_eur_million)/sum(imports_cif_eur_million) FROM external_trade WHERE ref_year=2024
--? duty as a % of imports from Asia
/*among*/ SELECT sum(customs_duty_collected_eur_million)/sum(imports_cif_eur_million) FROM external_trade WHERE partner_continent='Asia'
--? did we sell more to France or Germany in 2024?
/*among*/ SELECT sum(exports_fob_eur_million) FILTER (partner_country='France'), sum(exports_fob_eur_million) FILTER (partner_country='Germany') FROM external_trade WHERE ref_year=2024
--? export growth 2024 on 2023
/*among*/ SELECT sum(exports_fob_eur_million) FILTER (ref_year=2024)/sum(exports_fob_eur_million) FILTER (ref_year=2023)-1 FROM external_trade
/*among*/ SELECT sum(exports_fob_eur_million) FILTER (ref_year=2024)-sum(exports_fob_eur_million) FILTER (ref_year=2023) FROM external_trade
--? Did we import more food than we exported last year?
/*among*/ SELECT sum(imports_cif_eur_million), sum(exports_fob_eur_million) FROM external_trade WHERE ref_year=2024 AND commodity_section='Food and live animals'
--? top 5 export markets outside the EU, 2024
SELECT partner_country FROM external_trade WHERE ref_year=2024 AND eu_member_flag='N' GROUP BY 1 ORDER BY sum(exports_fob_eur_million) DESC LIMIT 5
--? our three biggest imports in 2023
SELECT commodity_section FROM external_trade WHERE ref_year=2023 GROUP BY 1 ORDER BY sum(imports_cif_eur_million) DESC LIMIT 3
--? best year for chemical exports
/*first*/ SELECT ref_year FROM external_trade WHERE commodity_section='Chemicals' GROUP BY 1 ORDER BY sum(exports_fob_eur_million) DESC
--? how has the balance with China moved?
SELECT sum(trade_balance_eur_million) FROM external_trade WHERE partner_country='China' GROUP BY ref_year
--? exports to Brazil in 2024 >> and imports?
SELECT sum(imports_cif_eur_million) FROM external_trade WHERE ref_year=2024 AND partner_country='Brazil'
--? machinery exports in 2023 >> by country
SELECT exports_fob_eur_million FROM external_trade WHERE ref_year=2023 AND commodity_section='Machinery'
--? food imports last year >> in tonnes
SELECT sum(imports_net_mass_tonnes) FROM external_trade WHERE ref_year=2024 AND commodity_section='Food and live animals'
--? which port handles the most imports?
--? exports in December 2024
