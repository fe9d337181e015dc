-- today: 2024-04-08
-- weight: 3
CREATE TABLE county_measures AS SELECT 17001+s*2000+k*2 "FIPS",['Ohio','Kentucky','Indiana','Tennessee','Michigan','West Virginia','Illinois','Missouri'][s+1] "State",['Ash','Bell','Clay','Dun','Elk','Fair','Glen','Hart','Kings','Lang','Mill','Nor','Oak','Pen','Red','Stan','Thorn','Wake','West','Whit'][(s*40+k)%20+1]||['ford','ton','wood','field','land','more','ley','dale','brook','wick','mont','ridge','worth','burn','well','by'][(s*40+k)//20+1] "County",round(6000*exp(5*rnd("FIPS",'p')**2.2))::INT "Population",CASE WHEN "Population">90000 THEN 'Metro' WHEN "Population">22000 THEN 'Micropolitan' ELSE 'Rural' END "Urbanization Class",round("Population"*(.011+.012*rnd("FIPS",'d')))::INT "# Premature Deaths",round(81.5-5*rnd("FIPS",'d')-4*rnd("FIPS",'l'),2) "Life Expectancy",round(13+9*rnd("FIPS",'d')+7*rnd("FIPS",'s'),1) "% Adults Reporting Currently Smoking",round(28+18*rnd("FIPS",'o'),1) "% Adults with Obesity",round(12+10*rnd("FIPS",'x'),1) "% Excessive Drinking",round("Population"*(.04+.11*rnd("FIPS",'u')))::INT "# Uninsured",round(100*"# Uninsured"/"Population",2) "% Uninsured",floor("Population"/num("FIPS",'pc',900,9000))::INT "# Primary Care Physicians",round(1e5*"# Primary Care Physicians"/"Population",1) "Primary Care Physicians Rate",floor("Population"/num("FIPS",'de',1300,5000))::INT "# Dentists",CASE WHEN "Population">9000 THEN round("Population"*num("FIPS",'od',20,90)/1e5)::INT END "# Drug Overdose Deaths",round(1e5*"# Drug Overdose Deaths"/"Population",1) "Drug Overdose Mortality Rate",round(8+30*rnd("FIPS",'tb'),1) "Teen Birth Rate",num("FIPS",'v',25,62) "% Flu Vaccinated",num("FIPS",'in',38000,92000) "Median Household Income",CASE WHEN rnd("FIPS",'w')<.3 THEN 'Yes' ELSE 'No' END "Presence of Water Violation" FROM range(8) a(s),range(40) b(k);
--? How many people are uninsured in Ohio?
SELECT sum("# Uninsured") FROM county_measures WHERE State='Ohio'
--? overdose deaths by state
SELECT sum("# Drug Overdose Deaths") FROM county_measures GROUP BY State
--? What's the obesity rate in Ashford county?
SELECT "% Adults with Obesity" FROM county_measures WHERE County='Ashford'
--? How many rural counties are in Kentucky?
SELECT count(*) FROM county_measures WHERE State='Kentucky' AND "Urbanization Class"='Rural'
--? Average life expectancy by state
SELECT avg("Life Expectancy") FROM county_measures GROUP BY State
SELECT sum("Life Expectancy"*Population)/sum(Population) FROM county_measures GROUP BY State
--? dentists in Michigan
SELECT sum("# Dentists") FROM county_measures WHERE State='Michigan'
--? How many counties have smoking above 25%?
SELECT count(*) FROM county_measures WHERE "% Adults Reporting Currently Smoking">25
--? Median income in Oakton
SELECT "Median Household Income" FROM county_measures WHERE County='Oakton'
--? Where do people live longest?
/*first*/ SELECT County FROM county_measures ORDER BY "Life Expectancy" DESC
/*first*/ SELECT State FROM county_measures GROUP BY 1 ORDER BY avg("Life Expectancy") DESC
--? how many family doctors does Tennessee have
SELECT sum("# Primary Care Physicians") FROM county_measures WHERE State='Tennessee'
--? Which Indiana county is the poorest?
/*first*/ SELECT County FROM county_measures WHERE State='Indiana' ORDER BY "Median Household Income"
--? How many people died young in West Virginia?
SELECT sum("# Premature Deaths") FROM county_measures WHERE State='West Virginia'
--? What share of Missouri residents have no health coverage?
/*among*/ SELECT sum("# Uninsured")/sum(Population) FROM county_measures WHERE State='Missouri'
--? What percent of counties had a drinking water violation?
/*among*/ SELECT avg(("Presence of Water Violation"='Yes')::INT) FROM county_measures
--? share of the population living in rural counties
/*among*/ SELECT sum(Population) FILTER("Urbanization Class"='Rural')/sum(Population) FROM county_measures
--? Is smoking higher in rural or metro counties?
/*among*/ SELECT avg("% Adults Reporting Currently Smoking") FROM county_measures WHERE "Urbanization Class" IN ('Rural','Metro') GROUP BY "Urbanization Class"
/*among*/ SELECT sum("% Adults Reporting Currently Smoking"*Population)/sum(Population) FROM county_measures WHERE "Urbanization Class" IN ('Rural','Metro') GROUP BY "Urbanization Class"
--? flu shot uptake Bellwood vs Clayton
/*among*/ SELECT "% Flu Vaccinated" FROM county_measures WHERE County IN ('Bellwood','Clayton')
--? Does Illinois have more people than Ohio?
/*among*/ SELECT sum(Population) FROM county_measures WHERE State IN ('Illinois','Ohio') GROUP BY State
--? 5 counties with the most uninsured people
SELECT County FROM county_measures ORDER BY "# Uninsured" DESC LIMIT 5
--? Which Kentucky county has the worst overdose rate?
/*first*/ SELECT County FROM county_measures WHERE State='Kentucky' ORDER BY "Drug Overdose Mortality Rate" DESC
--? How many people are uninsured in Ohio? >> just the rural counties
SELECT sum("# Uninsured") FROM county_measures WHERE State='Ohio' AND "Urbanization Class"='Rural'
--? What's the obesity rate in Ashford county? >> and smoking?
SELECT "% Adults Reporting Currently Smoking" FROM county_measures WHERE County='Ashford'
--? overdose deaths by state >> what's the total
SELECT sum("# Drug Overdose Deaths") FROM county_measures
--? Which county has the highest diabetes rate?
--? How has obesity changed since 2019?
