-- today: 2024-02-26
-- weight: 3
-- offers: false
CREATE TABLE lending AS SELECT 2018+i//96 AS activity_year, ['First Harbor Bank','Summit Mortgage','Oakline Bank','RapidHome','Prairie Savings','Union Trust','Crestview Lending','Metro Federal'][1+i%8] AS respondent_name, ['Springfield','Riverton','Lakewood','Georgetown'][1+i//8%4] AS msa_name, ['Home purchase','Refinancing','Home improvement'][1+i//32%3] AS loan_purpose, num(i%8,'a',150,1200)+num(i,'a',0,400) AS n_applications, (n_applications*(.06+rnd(i%8,'d')*.15+rnd(i,'d')*.04))::INT AS n_denied, (n_applications*(.05+rnd(i,'w')*.08))::INT AS n_withdrawn, n_applications-n_denied-n_withdrawn AS n_originated, num(i,'l',180000,380000)//[1,1,5][1+i//32%3] AS avg_loan_amt, avg_loan_amt*n_originated AS orig_amt_total, round(100*n_denied/n_applications,1) AS denial_pct, round([4.6,4.0,3.1,2.9,5.1,6.7][1+i//96]+rnd(i,'r')*.6,3) AS avg_note_rate, round(65+rnd(i,'t')*25,1) AS avg_ltv, (n_originated*(.1+rnd(i,'m')*.25))::INT AS n_orig_low_income, num(i,'c',2500,7000) AS median_closing_costs FROM range(576) t(i);
--? How many applications in 2023?
SELECT sum(n_applications) FROM lending WHERE activity_year=2023
--? loans originated by lender last year
SELECT sum(n_originated) FROM lending WHERE activity_year=2023 GROUP BY respondent_name
SELECT sum(orig_amt_total) FROM lending WHERE activity_year=2023 GROUP BY respondent_name
--? denials in Riverton 2022
SELECT sum(n_denied) FROM lending WHERE activity_year=2022 AND msa_name='Riverton'
--? Total amount lent by purpose
SELECT sum(orig_amt_total) FROM lending GROUP BY loan_purpose
--? average interest rate in 2021
SELECT avg(avg_note_rate) FROM lending WHERE activity_year=2021
SELECT weighted_avg(avg_note_rate,n_originated) FROM lending WHERE activity_year=2021
--? withdrawn applications at RapidHome
SELECT sum(n_withdrawn) FROM lending WHERE respondent_name='RapidHome'
--? How many low income loans last year?
SELECT sum(n_orig_low_income) FROM lending WHERE activity_year=2023
--? number of lenders
SELECT count(DISTINCT respondent_name) FROM lending
--? How many people got turned down last year?
SELECT sum(n_denied) FROM lending WHERE activity_year=2023
--? how many refis closed in 2020
SELECT sum(n_originated) FROM lending WHERE activity_year=2020 AND loan_purpose='Refinancing'
--? Which bank is hardest to get approved by?
/*first*/ SELECT respondent_name FROM lending GROUP BY 1 ORDER BY sum(n_denied)/sum(n_applications) DESC
--? How much money did Lakewood borrow in 2023?
SELECT sum(orig_amt_total) FROM lending WHERE activity_year=2023 AND msa_name='Lakewood'
--? Denial rate in 2023
/*among*/ SELECT sum(n_denied)/sum(n_applications) FROM lending WHERE activity_year=2023
/*among*/ SELECT avg(denial_pct) FROM lending WHERE activity_year=2023
--? Oakline's share of applications
/*among*/ SELECT sum(n_applications) FILTER(respondent_name='Oakline Bank')/sum(n_applications) FROM lending
--? What percent of applications get withdrawn?
/*among*/ SELECT sum(n_withdrawn)/sum(n_applications) FROM lending
--? dollars lent per year
SELECT sum(orig_amt_total) FROM lending GROUP BY activity_year
--? purchase vs refinancing applications in 2022
/*among*/ SELECT sum(n_applications) FROM lending WHERE activity_year=2022 AND loan_purpose<>'Home improvement' GROUP BY loan_purpose
--? Did denials go up from 2021 to 2022?
/*among*/ SELECT sum(n_denied) FROM lending WHERE activity_year IN (2021,2022) GROUP BY activity_year
--? Top 3 lenders by amount in 2023
SELECT respondent_name FROM lending WHERE activity_year=2023 GROUP BY 1 ORDER BY sum(orig_amt_total) DESC LIMIT 3
--? Which metro has the fewest applications?
/*first*/ SELECT msa_name FROM lending GROUP BY 1 ORDER BY sum(n_applications)
--? How many applications in 2023? >> by metro
SELECT sum(n_applications) FROM lending WHERE activity_year=2023 GROUP BY msa_name
--? denials in Riverton 2022 >> and Georgetown
SELECT sum(n_denied) FROM lending WHERE activity_year=2022 AND msa_name='Georgetown'
--? Total amount lent by purpose >> only Union Trust
SELECT sum(orig_amt_total) FROM lending WHERE respondent_name='Union Trust' GROUP BY loan_purpose
--? How many loans ended in foreclosure?
--? average credit score by lender
